#include "bot/field.h"

#include <stddef.h>

void field_start(Field *field, const Track *track, FieldRules rules)
{
    rules.rivals = rules.flying ? 0 : rules.rivals;
    *field = (Field){.player = rules.rivals};
    if (rules.flying)
        race_start_flying(&field->race, track, rules.vehicle, rules.laps);
    else
        race_start(&field->race, track, rules.vehicle, rules.rivals + 1, rules.laps);
    if (!rules.vehicle->flies)
        line_build(&field->line, track, rules.vehicle);

    Rng rng = {rules.seed};
    for (int i = 0; i < rules.rivals; i++) {
        const int swap = rng_below(&rng, i + 1);
        field->entrants[i] = field->entrants[swap];
        field->entrants[swap] = i + 1;
    }
    for (int i = 0; i < rules.rivals; i++) {
        const double rank = (field->entrants[i] - 1.0) / greater_int(1, rules.rivals - 1);
        field->drivers[i] = driver_rival(rules.difficulty, rank, rng_next(&rng));
    }
    field->entrants[field->player] = FIELD_PLAYER;
    field->drivers[field->player] = driver_autopilot();
}

void field_step(Field *field, const Controls *player)
{
    Controls *const controls = field->controls;
    for (int i = 0; i < field->race.racer_count; i++) {
        const bool by_hand =
            i == field->player && player != NULL && field->race.racers[i].finish_time == 0;
        controls[i] =
            by_hand ? *player : driver_controls(&field->drivers[i], &field->race, i, &field->line);
    }
    race_step(&field->race, controls, &field->events);
}

void field_finish(Field *field)
{
    while (!race_over(&field->race))
        field_step(field, NULL);
}

void field_free(Field *field)
{
    line_free(&field->line);
}

const char *field_rival_name(int entrant)
{
    static const char *const names[RACE_RACERS_MAX - 1] = {"Viper", "Comet", "Hornet", "Lynx",
                                                           "Otter", "Finch", "Badger"};
    return names[entrant - 1];
}
