#include "server/heat.h"

#include <string.h>

#include "base/text.h"
#include "race/cup.h"

static const double IDLE_SPEED = 3; /* m/s */
enum { PARKED_STEPS = 2 * SPORT_STEPS_PER_SECOND, HURRIED_STEPS = 12 };

static bool is_named(const Lineup *lineup, const char *name)
{
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        if (text_same(lineup->names[i], name))
            return true;
    return false;
}

/* Returns the rival that it names, or NULL if people have taken all the names that were left. */
static const Rival *name_bot(Lineup *lineup, int car)
{
    const Rival *rival = NULL;
    for (int entrant = RIVALS_COUNT; entrant >= 1; entrant--)
        rival = is_named(lineup, rivals_at(entrant)->name) ? rival : rivals_at(entrant);
    text_copy_printable(lineup->names[car], sizeof lineup->names[car],
                        rival != NULL ? rival->name : "Bot");
    return rival;
}

void heat_start(Heat *heat, Course *course, const Lineup *lineup, uint64_t seed)
{
    *heat = (Heat){.course = course, .lineup = *lineup};
    courses_prepare(course);
    race_start(&heat->now.race, race_spec_circuit(course->line.track, course->line.vehicle,
                                                  RACE_RACERS_MAX, lineup->rules.laps));
    Rng rng = {seed};
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        /* A bot that stands in for a person is the slowest of its difficulty, so that nobody gains
         * by letting it drive. */
        const double rank = lineup->people[i] ? 1 : rng_between(&rng, 0, 1);
        const Rival *const rival = lineup->people[i] ? NULL : name_bot(&heat->lineup, i);
        heat->cars[i].driver =
            driver_rival(rival, (Difficulty)lineup->rules.difficulty, rank, rng_next(&rng));
    }
}

void heat_drive(Heat *heat, int car, Drive drive)
{
    HeatCar *const self = &heat->cars[car];
    tap_queue_add(&self->taps, drive.controls);
    drive.controls.rescue = drive.controls.rescue || self->drive.controls.rescue;
    self->drive = drive;
    self->idle_steps = 0;
}

void heat_hand_back(Heat *heat, int car, bool autopilot)
{
    heat_drive(heat, car, (Drive){0});
    heat->cars[car].unattended = false;
    heat->cars[car].autopilot = autopilot;
    heat->cars[car].lap_helped = heat->cars[car].lap_helped || autopilot;
}

void heat_call_off(Heat *heat)
{
    heat->last_tick = heat->now.race.tick + 1;
}

static bool needs_stand_in(HeatCar *car, const Race *race, const Racer *racer)
{
    const bool going_nowhere = body_speed(&racer->body) < IDLE_SPEED || racer->progress.astray;
    if (car->idle_steps < HEAT_DOZE_STEPS)
        car->idle_steps = going_nowhere && race->tick >= 0 ? car->idle_steps + 1 : 0;
    return car->unattended || car->drive.away || car->idle_steps == HEAT_DOZE_STEPS;
}

static Controls controls_of(Heat *heat, int index)
{
    HeatCar *const car = &heat->cars[index];
    const Race *const race = &heat->now.race;
    const bool in_play = heat->lineup.people[index] && race_still_racing(&race->racers[index]);
    const bool stand_in = in_play && needs_stand_in(car, race, &race->racers[index]);
    car->by_hand = in_play && !stand_in && !car->autopilot;
    car->lap_helped = car->lap_helped || (in_play && race->tick >= 0 && !car->by_hand);
    heat->now.stand_ins[index] = stand_in;
    heat->now.serials[index] = car->drive.serial;
    const Controls controls = tap_queue_take(&car->taps, car->drive.controls);
    car->drive.controls = controls_without_taps(controls);
    if (!in_play || stand_in)
        return driver_controls(&car->driver, race, index, &heat->course->line);
    heat->steps_unmanned = 0;
    /* A bot that takes over must not think itself stuck because the person made no progress. */
    car->driver.best_distance = -DBL_MAX;
    return controls;
}

static void time_lap(Heat *heat, int index, int64_t date)
{
    HeatCar *const car = &heat->cars[index];
    const int lap_before = car->trace.lap;
    Ghost ghost = {0};
    if (lap_trace_step(&car->trace, &heat->now.race, index, &ghost) && !car->lap_helped) {
        BoardLap lap = {.person = car->person, .time = ghost.time, .date = (uint64_t)date};
        memcpy(lap.name, heat->lineup.names[index], sizeof lap.name);
        leaderboards_add_lap(heat->course->leaderboards, heat->course->line.track,
                             heat->course->line.vehicle, &lap, &ghost);
        car->lap_time = car->lap_time > 0 ? lesser_int(car->lap_time, lap.time) : lap.time;
    }
    ghost_free(&ghost);
    car->lap_helped = car->lap_helped && car->trace.lap == lap_before;
}

/* A person's share of a race is counted by distance, so that standing still earns none. */
static void credit_distance(HeatCar *car, double metres)
{
    car->distance += metres;
    car->hand_distance += car->by_hand ? metres : 0;
}

static void take_step(Heat *heat, int64_t date)
{
    Race *const race = &heat->now.race;
    Controls controls[RACE_RACERS_MAX];
    Racer before[RACE_RACERS_MAX];
    memcpy(before, race->racers, sizeof before);
    heat->steps_unmanned++;
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        controls[i] = controls_of(heat, i);
    race_step(race, controls, &heat->now.events);
    bool parked = true;
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        const bool finished = !race_still_racing(&race->racers[i]);
        if (race_still_racing(&before[i]))
            credit_distance(&heat->cars[i],
                            race->racers[i].progress.distance - before[i].progress.distance);
        if (heat->lineup.people[i])
            time_lap(heat, i, date);
        parked = parked && (finished || !heat->lineup.people[i]);
        if (finished && heat->last_tick == 0)
            heat->last_tick = race->tick + greater_int(HEAT_GRACE_STEPS, race->tick / 2);
    }
    heat->steps_parked += parked;
    heat->now.closes_in =
        heat->last_tick > 0 ? (int)ceil((heat->last_tick - race->tick) * SPORT_DT) : 0;
}

static bool is_over(const Heat *heat)
{
    const Race *const race = &heat->now.race;
    const bool closed = race_over(race) || (heat->last_tick > 0 && race->tick >= heat->last_tick);
    /* The race runs on a little after the last person finishes, so that they see the flag. */
    return closed && (heat->steps_parked == 0 || heat->steps_parked >= PARKED_STEPS);
}

static void settle_prizes(Heat *heat)
{
    int cars[RACE_RACERS_MAX];
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        cars[i] = i;
    Cup cup = {0};
    cup_score(&cup, &heat->now.race, cars);
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        const HeatCar *const car = &heat->cars[i];
        heat->prizes[i] =
            (Prize){.points = car->hand_distance > car->distance / 2 ? cup.points[i] : 0,
                    .board_place =
                        leaderboards_place(heat->course->leaderboards, heat->course->line.track,
                                           heat->course->line.vehicle, car->person, car->lap_time)};
    }
}

bool heat_step(Heat *heat, int64_t date)
{
    heat->hurrying = heat->steps_parked >= PARKED_STEPS;
    for (int left = heat->hurrying ? HURRIED_STEPS : 1; left > 0 && !is_over(heat); left--)
        take_step(heat, date);
    if (is_over(heat))
        settle_prizes(heat);
    return !is_over(heat);
}

void heat_free(Heat *heat)
{
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        lap_trace_free(&heat->cars[i].trace);
}
