#include "bot/driver.h"

#include <stddef.h>

#include "bot/aim.h"
#include "bot/drifter.h"
#include "bot/item_play.h"
#include "bot/jumps.h"
#include "bot/pilot.h"
#include "bot/tactics.h"
#include "bot/traffic.h"
#include "physics/drift.h"

static const Skill AUTOPILOT = {
    .nerve = 1.04, .throttle = 1, .commitment = 1, .drifting = 1, .starting = 1};

/* Degrees a second for each degree off. The medals of rules 1 go by the laps that the first gain
 * and aim_distance give, so a race under those rules keeps both. */
static const double FIRST_STEER_GAIN = 4.6, STEER_GAIN = 11;
static const double THRUST_STEER_GAIN = 12;
static const double BRAKE_LOOK_TIME = 0.08;
static const double OVERCOOKED = 1.22;      /* the speed of a mistake, as a share of the line's */
static const double DETOUR_RATE = 9;        /* m/s across the road */
static const double DETOUR_CAUTION = 0.018; /* corner speed given up for each metre off line */
static const double WITS_MOST = 0.75;
static const double CREEP_SPEED = 5;
static const double LOST_TURN = 55; /* degrees off course at which it slows to turn round */
static const double THRUST_LOST_TURN = 100;
static const double HEADWAY = 3; /* metres that it must gain not to count as stuck */
enum { WANDER_STEPS = 90, STALLED_STEPS = 210, ASTRAY_STEPS = 50 };

const char *driver_difficulty_name(int difficulty)
{
    static const char *const names[DIFFICULTY_COUNT] = {"easy", "normal", "hard", "expert",
                                                        "master"};
    return difficulty < DIFFICULTY_COUNT ? names[difficulty] : NULL;
}

Driver driver_rival(const Rival *rival, Difficulty difficulty, double rank, uint64_t seed)
{
    Driver driver = driver_autopilot();
    driver.rng = (Rng){seed};
    driver.skill = rivals_skill(rival, difficulty, rank, &driver.rng);
    return driver;
}

Driver driver_autopilot(void)
{
    return (Driver){.skill = AUTOPILOT, .bend = -1, .best_distance = -DBL_MAX};
}

static bool by_chance(Driver *driver, double chance)
{
    return rng_between(&driver->rng, 0, 1) < chance;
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
        driver->sway_goal = rng_between(&driver->rng, -1, 1) * driver->skill.wander;
    driver->sway = lerp(driver->sway, driver->sway_goal, 2.0 / WANDER_STEPS);
    return clamp(point->lateral * driver->skill.commitment + driver->sway, point->low, point->high);
}

static Controls work_pedals(const Driver *driver, double speed, double wanted, double steer)
{
    /* Speed errors, in m/s, that call for full throttle and full brake. */
    static const double THROTTLE_BAND = 1, BRAKE_BAND = 1.5;
    const double spare = wanted - speed;
    return controls_make(lesser(driver->skill.throttle, 1 + spare / THROTTLE_BAND),
                         (-spare - THROTTLE_BAND) / BRAKE_BAND, steer);
}

/* Decides, once for each bend, whether to drift through it and whether to get it wrong. */
static void plan_bend(Driver *driver, const Race *race, const LinePoint *point)
{
    if (point->bend == driver->bend)
        return;
    driver->bend = point->bend;
    driver->drifts = race_has_drift(race) && by_chance(driver, driver->skill.drifting);
    driver->overcooks = by_chance(driver, driver->skill.mistakes);
}

static double look_ahead(const Race *race, const Racer *racer)
{
    const double here = racer->progress.distance;
    if (race_has_drift(race))
        return aim_far_distance(racer->vehicle, &racer->body, race->track, here);
    return aim_distance(racer->vehicle, body_speed(&racer->body),
                        track_station_at(race->track, here)->road);
}

/* The share of the items' warnings that it heeds. */
static double wits_of(const Driver *driver)
{
    return WITS_MOST * driver->skill.commitment;
}

/* Where to aim, and the most speed that the traffic allows. */
static TrackPos find_way(Driver *driver, const Race *race, int index, const Line *line,
                         double *speed_most)
{
    const Racer *const racer = &race->racers[index];
    TrackPos target = {racer->progress.distance + look_ahead(race, racer), 0};
    target.lateral = own_lateral(driver, race->tick, line_at(line, target.distance));
    if (race->items)
        target.lateral = item_play_lateral(race, index, line, target, wits_of(driver));
    if (racer->body.drift.side != 0)
        target.lateral = drifter_clear_of_walls(race->track, target);
    TrackPos wish = target;
    if (driver->skill.guarding > 0)
        wish.lateral =
            lerp(wish.lateral, traffic_block(race, index, line, wish), driver->skill.guarding);
    const Passage passage = traffic_passage(race, index, line, wish);
    driver->detour += clamp(passage.lateral - target.lateral - driver->detour,
                            -DETOUR_RATE * SPORT_DT, DETOUR_RATE * SPORT_DT);
    target.lateral += driver->detour;
    *speed_most = passage.speed;
    return target;
}

static double speed_wanted(const Driver *driver, const Racer *racer, const Line *line)
{
    const double here = racer->progress.distance;
    const double off_line = fabs(racer->progress.pos.lateral - line_at(line, here)->lateral);
    const LinePoint *const point = line_at(line, here + BRAKE_LOOK_TIME * body_speed(&racer->body));
    const double nerve =
        driver->overcooks ? greater(driver->skill.nerve, 1) * OVERCOOKED : driver->skill.nerve;
    return (driver->drifts ? point->drift_speed : point->speed) * nerve *
           (1 - DETOUR_CAUTION * clamp(off_line - 1.5, 0, 10));
}

static Controls grip_toward(const Driver *driver, const Race *race, const Racer *racer,
                            Vec to_target, double wanted)
{
    const double speed = body_speed(&racer->body);
    const double turn = aim_turn(racer->vehicle, &racer->body, to_target, wanted);
    const bool thrusts = racer->vehicle->handling.thrust > 0;
    const double gain = race_has_drift(race) ? STEER_GAIN : FIRST_STEER_GAIN;
    const double steer =
        turn * (thrusts ? THRUST_STEER_GAIN : gain) / vehicle_turn_rate(racer->vehicle, speed);
    if (fabs(turn) > (thrusts ? THRUST_LOST_TURN : LOST_TURN))
        return controls_make(0, speed > CREEP_SPEED, steer);
    /* A ship that coasts cannot turn, so it keeps its thrust on until it is well over speed. */
    return work_pedals(driver, speed, thrusts ? wanted * 1.1 : wanted, steer);
}

static Controls drift_toward(const Driver *driver, const Race *race, const Racer *racer,
                             Vec to_target, double wanted)
{
    const Conditions conditions = race_conditions(race, racer);
    const double most = drifter_speed(racer->vehicle, &racer->body, racer->surface, to_target);
    if (!driver->overcooks)
        wanted = lesser(wanted, greater(most, drift_speed_least(racer->vehicle)));
    return work_pedals(driver, body_speed(&racer->body), wanted,
                       drifter_steer(racer->vehicle, &racer->body, &conditions, to_target));
}

/* A tap counts only after a step without it. */
static Controls with_taps(Controls controls, const Drift *drift, Taps taps)
{
    controls.boost = taps.boost && !drift->boost_down;
    controls.drift = taps.drift != 0 && !drift->drift_down;
    if (taps.drift != 0 && taps.drift * controls_level(controls.steer) < DRIFT_STEER_LEAST)
        controls.steer = controls_make(0, 0, taps.drift * DRIFT_STEER_LEAST).steer;
    return controls;
}

static Controls drive(Driver *driver, const Race *race, int index, const Line *line)
{
    const Racer *const racer = &race->racers[index];
    const Body *const body = &racer->body;
    if (racer->progress.cutting && body->drift.side == 0)
        return grip_toward(driver, race, racer,
                           jumps_along_cut(race->track, body, racer->progress.height),
                           racer->vehicle->handling.top_speed);
    plan_bend(driver, race, drifter_point(line, racer->progress.distance, body_speed(body)));
    double speed_most = 0;
    const TrackPos target = find_way(driver, race, index, line, &speed_most);
    const double wanted =
        greater(lesser(speed_wanted(driver, racer, line), speed_most), CREEP_SPEED);
    const Vec to_target =
        torus_delta(race->track->info.world, body->position, track_position(race->track, target));
    const Controls controls = body->drift.side != 0
                                  ? drift_toward(driver, race, racer, to_target, wanted)
                                  : grip_toward(driver, race, racer, to_target, wanted);
    if (!race_has_drift(race) || driver->skill.drifting <= 0)
        return controls;
    return with_taps(controls, &body->drift,
                     drifter_taps(line, body, racer->progress.distance, driver->drifts));
}

Controls driver_controls(Driver *driver, const Race *race, int index, const Line *line)
{
    const Racer *const racer = &race->racers[index];
    if (racer->vehicle->flies)
        return pilot_controls(race, index);
    if (race->tick == -1 && race_has_drift(race) && by_chance(driver, driver->skill.starting)) {
        driver->skill.reaction_steps = 0;
        return (Controls){.boost = true};
    }
    if (race->tick < driver->skill.reaction_steps)
        return (Controls){0};
    if (needs_rescue(driver, racer))
        return (Controls){.rescue = true};
    const Skill usual = driver->skill;
    driver->skill = tactics_skill(usual, race, racer);
    const Controls controls = drive(driver, race, index, line);
    driver->skill = usual;
    return race->items ? item_play_taps(race, index, line, controls, wits_of(driver)) : controls;
}
