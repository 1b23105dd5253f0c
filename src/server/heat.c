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

/* Bots drive what the people do, in turn. A clock is set for the slowest of those vehicles. */
static void give_vehicles(Lineup *lineup, const Course *course)
{
    int people = 0;
    for (int i = 0; i < RACE_RACERS_MAX; i++)
        people += lineup->people[i];
    for (int i = RACE_RACERS_MAX - 1; i >= 0; i--) {
        const Vehicle *const vehicle = message_vehicle_on(
            &course->track, lineup->vehicles[lineup->people[i] ? i : i + people]);
        lineup->vehicles[i] = vehicle_index(vehicle);
        lineup->allowance = greater_int(lineup->allowance, course_allowance(course, vehicle));
    }
}

/* Items, traffic and the other formats' rules all change what a lap can be. */
static bool sets_records(RoomRules rules)
{
    return rules.format == FORMAT_CIRCUIT && !rules.items;
}

void heat_start(Heat *heat, Course *course, const Lineup *lineup, Leaderboards *leaderboards,
                uint64_t seed)
{
    const RoomRules rules = course->programme.rules;
    *heat = (Heat){.course = course,
                   .leaderboards = sets_records(rules) ? leaderboards : NULL,
                   .lineup = *lineup};
    heat->lineup.programme = course->programme;
    give_vehicles(&heat->lineup, course);
    Rng rng = {seed};
    race_start(&heat->now.race, race_spec_with_bots(message_spec(&heat->lineup, &course->track),
                                                    rules.difficulty, rng_next(&rng)));
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        /* A bot that stands in for a person is the slowest of its difficulty, so that nobody gains
         * by letting it drive. */
        const double rank = lineup->people[i] ? 1 : rng_between(&rng, 0, 1);
        const Rival *const rival = lineup->people[i] ? NULL : name_bot(&heat->lineup, i);
        heat->cars[i].driver = driver_rival(rival, rules.difficulty, rank, rng_next(&rng));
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
        return driver_controls(&car->driver, race, index,
                               course_line(heat->course, race->racers[index].vehicle));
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
        leaderboards_add_lap(heat->leaderboards, &heat->course->track,
                             heat->now.race.racers[index].vehicle, &lap, &ghost);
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

/* A format with a clock ends by itself, and its first to finish need not be its winner. */
static bool starts_closing(const Race *race, const Racer *racer)
{
    return racer->finish_time > 0 && !race_spec_format(race->format)->has_clock;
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
    const ItemState items_before = race->kit.state;
    race_step(race, controls, &heat->now.events);
    heat->now.item_changes = item_state_changes(&items_before, &race->kit.state);
    bool parked = true;
    for (int i = 0; i < RACE_RACERS_MAX; i++) {
        const bool finished = !race_still_racing(&race->racers[i]);
        if (race_still_racing(&before[i]))
            credit_distance(&heat->cars[i],
                            race->racers[i].progress.distance - before[i].progress.distance);
        if (heat->lineup.people[i] && heat->leaderboards != NULL)
            time_lap(heat, i, date);
        parked = parked && (finished || !heat->lineup.people[i]);
        if (starts_closing(race, &race->racers[i]) && heat->last_tick == 0)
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
        const bool earned = !heat->lineup.people[i] || car->hand_distance > car->distance / 2;
        heat->prizes[i] = (Prize){.points = earned ? cup.points[i] : 0};
        if (car->lap_time > 0)
            heat->prizes[i].board_place =
                leaderboards_place(heat->leaderboards, &heat->course->track,
                                   heat->now.race.racers[i].vehicle, car->person, car->lap_time);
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
    course_free(heat->course);
    heat->course = NULL;
    heat->now.race.track = NULL;
}
