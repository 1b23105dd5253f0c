#include "bot/field.h"

#include <stddef.h>

static int first_in_same_vehicle(const Race *race, int index)
{
    int first = 0;
    while (race->racers[first].vehicle != race->racers[index].vehicle)
        first++;
    return first;
}

static void build_lines(Field *field)
{
    const Race *const race = &field->race;
    for (int i = 0; i < race->racer_count && !race->track->info.air; i++) {
        if (first_in_same_vehicle(race, i) == i)
            line_build(&field->lines[i], race->track, race->racers[i].vehicle);
        else
            field->lines[i] = field->lines[first_in_same_vehicle(race, i)];
    }
}

void field_start(Field *field, RaceSpec spec)
{
    const int rivals = spec.racer_count - 1;
    *field = (Field){.player = rivals};
    race_start(&field->race, spec);
    build_lines(field);

    Rng rng = {spec.seed};
    for (int i = 0; i < rivals; i++) {
        const int swap = rng_below(&rng, i + 1);
        field->entrants[i] = field->entrants[swap];
        field->entrants[swap] = i + 1;
    }
    for (int i = 0; i < rivals; i++) {
        const double rank = (field->entrants[i] - 1.0) / greater_int(1, rivals - 1);
        field->drivers[i] =
            driver_rival(rivals_at(field->entrants[i]), spec.difficulty, rank, rng_next(&rng));
    }
    field->entrants[field->player] = FIELD_PLAYER;
    field->drivers[field->player] = driver_autopilot();
}

void field_step(Field *field, const Controls *player)
{
    Controls *const controls = field->controls;
    for (int i = 0; i < field->race.racer_count; i++) {
        const bool by_hand =
            i == field->player && player != NULL && race_still_racing(&field->race.racers[i]);
        controls[i] = by_hand
                          ? *player
                          : driver_controls(&field->drivers[i], &field->race, i, &field->lines[i]);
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
    for (int i = 0; i < field->race.racer_count; i++) {
        if (first_in_same_vehicle(&field->race, i) == i)
            line_free(&field->lines[i]);
        field->lines[i] = (Line){0};
    }
}

const char *field_rival_name(int entrant)
{
    return rivals_at(entrant)->name;
}
