#include "bot/driver.h"

#include <stddef.h>

#include "bot/aim.h"
#include "bot/pilot.h"
#include "bot/traffic.h"

static const struct {
    const char *name;
    Skill best, worst;
} DIFFICULTIES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {"easy", {0.80, 0.76, 0.5, 1.5, 20}, {0.72, 0.66, 0.3, 2.0, 32}},
    [DIFFICULTY_NORMAL] = {"normal", {0.92, 0.90, 0.8, 1.0, 12}, {0.84, 0.80, 0.6, 1.5, 24}},
    [DIFFICULTY_HARD] = {"hard", {1.03, 1.0, 1.0, 0.2, 4}, {0.97, 0.96, 0.95, 0.6, 12}},
    [DIFFICULTY_EXPERT] = {"expert", {1.03, 1.0, 1.0, 0.2, 4}, {0.99, 0.98, 0.95, 0.5, 10}},
    [DIFFICULTY_MASTER] = {"master", {1.04, 1.0, 1.0, 0.1, 2}, {1.01, 1.0, 1.0, 0.3, 8}},
};
static const Skill AUTOPILOT = {1.04, 1, 1, 0, 0};

static const double STEER_GAIN = 4.6; /* degrees a second for each degree off */
static const double THRUST_STEER_GAIN = 12;
static const double BRAKE_LOOK_TIME = 0.08;
static const double DETOUR_RATE = 9;        /* m/s across the road */
static const double DETOUR_CAUTION = 0.018; /* corner speed given up for each metre off line */
static const double CREEP_SPEED = 5;
static const double LOST_TURN = 55; /* degrees off course at which it slows to turn round */
static const double THRUST_LOST_TURN = 100;
static const double HEADWAY = 3; /* metres that it must gain not to count as stuck */
enum { WANDER_STEPS = 90, STALLED_STEPS = 210, ASTRAY_STEPS = 50 };

const char *driver_difficulty_name(int difficulty)
{
    return difficulty < DIFFICULTY_COUNT ? DIFFICULTIES[difficulty].name : NULL;
}

Driver driver_rival(Difficulty difficulty, double rank, uint64_t seed)
{
    const Skill *const best = &DIFFICULTIES[difficulty].best;
    const Skill *const worst = &DIFFICULTIES[difficulty].worst;
    Driver driver = driver_autopilot();
    driver.rng = (Rng){seed};
    /* A rival's skill varies, separately in corners and on straights, so that places change. */
    const double in_corners = clamp(rank + rng_between(&driver.rng, -0.3, 0.3), 0, 1);
    const double on_straights = clamp(rank + rng_between(&driver.rng, -0.2, 0.2), 0, 1);
    driver.skill = (Skill){
        .nerve = lerp(best->nerve, worst->nerve, in_corners),
        .throttle = lerp(best->throttle, worst->throttle, on_straights),
        .commitment = lerp(best->commitment, worst->commitment, in_corners),
        .wander = lerp(best->wander, worst->wander, rank),
        .reaction_steps =
            round_int(rng_between(&driver.rng, best->reaction_steps, worst->reaction_steps)),
    };
    return driver;
}

Driver driver_autopilot(void)
{
    return (Driver){.skill = AUTOPILOT, .best_distance = -DBL_MAX};
}

static bool needs_rescue(Driver *driver, const Racer *racer)
{
    driver->astray_steps = racer->progress.astray ? driver->astray_steps + 1 : 0;
    driver->stalled_steps++;
    if (racer->held_steps > 0 || racer->progress.distance > driver->best_distance + HEADWAY) {
        driver->best_distance = racer->progress.distance;
        driver->stalled_steps = 0;
    }
    return driver->stalled_steps > STALLED_STEPS || driver->astray_steps > ASTRAY_STEPS;
}

static double own_lateral(Driver *driver, int tick, const LinePoint *point)
{
    if (tick % WANDER_STEPS == 0)
        driver->drift_goal = rng_between(&driver->rng, -1, 1) * driver->skill.wander;
    driver->drift = lerp(driver->drift, driver->drift_goal, 2.0 / WANDER_STEPS);
    return clamp(point->lateral * driver->skill.commitment + driver->drift, point->low,
                 point->high);
}

static Controls work_pedals(const Driver *driver, double speed, double wanted, double steer)
{
    /* Speed errors, in m/s, that call for full throttle and full brake. */
    static const double THROTTLE_BAND = 1, BRAKE_BAND = 1.5;
    const double spare = wanted - speed;
    return controls_make(lesser(driver->skill.throttle, 1 + spare / THROTTLE_BAND),
                         (-spare - THROTTLE_BAND) / BRAKE_BAND, steer);
}

Controls driver_controls(Driver *driver, const Race *race, int index, const Line *line)
{
    const Racer *const racer = &race->racers[index];
    if (racer->vehicle->flies)
        return pilot_controls(race, index);
    if (race->tick < driver->skill.reaction_steps)
        return (Controls){0};
    if (needs_rescue(driver, racer))
        return (Controls){.rescue = true};

    const double speed = body_speed(&racer->body);
    const double here = racer->progress.distance;
    const Surface road = track_station_at(race->track, here)->road;
    TrackPos target = {here + aim_distance(racer->vehicle, speed, road), 0};
    target.lateral = own_lateral(driver, race->tick, line_at(line, target.distance));
    const Passage passage = traffic_passage(race, index, line, target);
    driver->detour += clamp(passage.lateral - target.lateral - driver->detour,
                            -DETOUR_RATE * SPORT_DT, DETOUR_RATE * SPORT_DT);
    target.lateral += driver->detour;

    const double off_line = fabs(racer->progress.pos.lateral - line_at(line, here)->lateral);
    double wanted = line_at(line, here + BRAKE_LOOK_TIME * speed)->speed * driver->skill.nerve *
                    (1 - DETOUR_CAUTION * clamp(off_line - 1.5, 0, 10));
    wanted = greater(lesser(wanted, passage.speed), CREEP_SPEED);

    const Vec to_target = torus_delta(race->track->info.world, racer->body.position,
                                      track_position(race->track, target));
    const double turn = aim_turn(racer->vehicle, &racer->body, to_target, wanted);
    const bool thrusts = racer->vehicle->handling.thrust > 0;
    const double steer = turn * (thrusts ? THRUST_STEER_GAIN : STEER_GAIN) /
                         vehicle_turn_rate(racer->vehicle, speed);
    if (fabs(turn) > (thrusts ? THRUST_LOST_TURN : LOST_TURN))
        return controls_make(0, speed > CREEP_SPEED, steer);
    /* A ship that coasts cannot turn, so it keeps its thrust on until it is well over speed. */
    return work_pedals(driver, speed, thrusts ? wanted * 1.1 : wanted, steer);
}
