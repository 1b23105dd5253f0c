#include "bot/field.h"

#include <string.h>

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

static RaceSpec draw_grid(RaceSpec spec, Rng *rng)
{
    int entrants[RACE_RACERS_MAX] = {FIELD_PLAYER};
    const int players = race_spec_players(&spec);
    const int rivals = spec.racer_count - players;
    for (int i = 0; i < rivals; i++) {
        const int swap = rng_below(rng, i + 1);
        entrants[i] = entrants[swap];
        entrants[swap] = i + players;
    }
    if (spec.paired)
        entrants[rivals + rng_below(rng, players)] = FIELD_PARTNER;
    if (!spec.has_grid)
        memcpy(spec.entrants, entrants, sizeof entrants);
    spec.has_grid = true;
    return spec;
}

RaceSpec field_draw_grid(RaceSpec spec)
{
    return draw_grid(spec, &(Rng){spec.seed});
}

int field_slot_of(const RaceSpec *spec, int entrant)
{
    int slot = 0;
    while (slot + 1 < spec->racer_count && spec->entrants[slot] != entrant)
        slot++;
    return slot;
}

static Driver rival_in(const RaceSpec *spec, int slot, Rng *rng)
{
    const int entrant = spec->entrants[slot];
    const int players = race_spec_players(spec);
    const double rank =
        (double)(entrant - players) / greater_int(1, spec->racer_count - players - 1);
    const int difficulty =
        clamp_int((int)spec->difficulty + spec->handicaps[slot], 0, DIFFICULTY_COUNT - 1);
    return driver_rival(rivals_at(entrant), (Difficulty)difficulty, rank, rng_next(rng));
}

void field_start(Field *field, RaceSpec spec)
{
    Rng rng = {spec.seed};
    spec = draw_grid(spec, &rng);
    *field = (Field){.player = field_slot_of(&spec, FIELD_PLAYER),
                     .partner = field_slot_of(&spec, FIELD_PARTNER),
                     .paired = spec.paired};
    race_start(&field->race, spec);
    build_lines(field);
    for (int i = 0; i < spec.racer_count; i++) {
        field->entrants[i] = spec.entrants[i];
        field->drivers[i] =
            field_is_player(field, i) ? driver_autopilot() : rival_in(&spec, i, &rng);
    }
}

void field_step(Field *field, const Controls *player)
{
    field_step_players(field, (const Controls *[RACE_PLAYERS_MAX]){player});
}

void field_step_players(Field *field, const Controls *const hands[RACE_PLAYERS_MAX])
{
    Controls *const controls = field->controls;
    for (int i = 0; i < field->race.racer_count; i++) {
        const Controls *const player = field_is_player(field, i) ? hands[i != field->player] : NULL;
        const bool by_hand = player != NULL && race_still_racing(&field->race.racers[i]);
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
