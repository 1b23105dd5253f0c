#include "support/model/human.h"

#include <string.h>

#include "base/trig.h"
#include "bot/aim.h"
#include "bot/drifter.h"
#include "bot/traffic.h"
#include "physics/motion.h"
#include "race/charging.h"

typedef struct {
    double nerve;               /* its speed in a bend, as a share of the line's */
    double press_turn;          /* degrees to the aim at which it presses a steering key */
    double brake_on, brake_off; /* m/s over the speed wanted */
    double brake_look;          /* seconds */
} Style;

/* All of these were set on a keyboard with true releases. One who drifts has practised more. */
static const Style GRIPPING = {0.97, 7, 2.5, -1.5, 0.15}, DRIFTING = {0.99, 5, 3.5, 0, 0.08};
static const double ANGLE_NOISE = 1.2, SPEED_NOISE = 0.25, NOISE_MEMORY = 0.93;
static const double LOST_TURN = 70, TURNING_SPEED = 10, STUCK_SPEED = 6;
static const double JAB_TURN = 30, JAB_SPEED = 22;
static const double PRESS_ARC = 0.5, RELEASE_ARC = 0.1; /* the steering that a drift wants */
static const double ARC_FEARED = -0.75, STRAIN_FEARED = 0.5;
/* Seconds by which it means to tap before the autopilot, and noise that comes to a deviation of 47
 * ms. */
static const double TAP_LEAD = 0.02, TIMING_NOISE = 0.03;
static const double SENT_BACK = 10; /* metres; only a rescue or a crash goes back so far */
enum { JAB_STEPS = 30, START_SEEN_TICK = -6 };
enum { FINGER_STEPS_MIN = 5, FINGER_STEPS_SPREAD = 3, PATIENCE_STEPS = 90, READY_TICK = -100 };

static const Style *style_of(const Human *human)
{
    return human->drifts ? &DRIFTING : &GRIPPING;
}

static void move_finger(Human *human, Action key, bool down)
{
    if (human->down[key] == down || human->step < human->free_at[key])
        return;
    human->down[key] = down;
    human->free_at[key] =
        human->step + FINGER_STEPS_MIN + rng_below(&human->rng, FINGER_STEPS_SPREAD);
}

/* Where its own presses have taken the vehicle by now, and the conditions there. */
static Body anticipate(const Human *human, const Race *seen, const Racer *me,
                       Conditions *conditions)
{
    *conditions = (Conditions){.friction = me->vehicle->default_friction[TUNING_SPORT],
                               .world = seen->track->info.world,
                               .surface = me->surface};
    Body body = me->body;
    for (int i = greater_int(0, greater_int(-seen->tick, me->held_steps)); i < HUMAN_REACTION_STEPS;
         i++) {
        const Controls controls = human->pressed[(human->step + i) % HUMAN_REACTION_STEPS];
        if (body.drift.side != 0 || controls.drift)
            conditions->road = charging_road(
                seen->track, &body, me->progress.distance + i * SPORT_DT * body_speed(&body));
        motion_step(me->vehicle, &body, controls, conditions);
    }
    return body;
}

/* A key that has been down a while with things only getting worse is let go and pressed again. */
static bool jabs(Human *human, Action key, bool failing)
{
    human->failing_steps[key] = human->down[key] && failing ? human->failing_steps[key] + 1 : 0;
    return human->failing_steps[key] > JAB_STEPS;
}

static void steer(Human *human, double turn)
{
    static const Action keys[] = {ACTION_LEFT, ACTION_RIGHT};
    for (int i = 0; i < 2; i++) {
        const double wanted = i == 0 ? -turn : turn;
        const bool down = human->down[keys[i]];
        const bool jab = jabs(human, keys[i], wanted > JAB_TURN);
        move_finger(human, keys[i],
                    wanted > (down ? 0 : style_of(human)->press_turn) &&
                        !human->down[keys[1 - i]] && !jab);
    }
}

static void pedal(Human *human, double excess, bool ready)
{
    const Style *const style = style_of(human);
    const bool brake = excess > (human->down[ACTION_BRAKE] ? style->brake_off : style->brake_on);
    if (human->one_finger) {
        move_finger(human, ACTION_THROTTLE, ready && !brake && !human->down[ACTION_BRAKE]);
        move_finger(human, ACTION_BRAKE, brake && !human->down[ACTION_THROTTLE]);
    } else {
        move_finger(human, ACTION_THROTTLE, ready);
        move_finger(human, ACTION_BRAKE, brake);
    }
}

/* In a drift a key is let go before it would end the drift or strain it. */
static void steer_drift(Human *human, const Drift *drift, double wanted)
{
    for (int side = -1; side <= 1; side += 2) {
        const Action key = side < 0 ? ACTION_LEFT : ACTION_RIGHT;
        const bool safe =
            side == drift->side ? drift->strain < STRAIN_FEARED : drift->arc > ARC_FEARED;
        move_finger(human, key,
                    side * wanted > (human->down[key] ? RELEASE_ARC : PRESS_ARC) && safe &&
                        !human->down[side < 0 ? ACTION_RIGHT : ACTION_LEFT]);
    }
}

static void tap(Human *human, Action key, bool wanted)
{
    move_finger(human, key, wanted && !human->down[key]);
}

/* Returns the side that it is beginning a drift to, or 0. */
static int tap_stunts(Human *human, const Race *seen, const Line *line, const Body *body,
                      double here)
{
    human->timing_error =
        NOISE_MEMORY * human->timing_error + rng_between(&human->rng, -TIMING_NOISE, TIMING_NOISE);
    const double guess = here + (human->timing_error + TAP_LEAD) * body_speed(body);
    if (guess > human->tapping_at || guess < human->tapping_at - SENT_BACK)
        human->tapping_at = guess;
    const Taps taps = drifter_taps(line, body, human->tapping_at, true);
    const bool steered = human->down[taps.drift < 0 ? ACTION_LEFT : ACTION_RIGHT];
    tap(human, ACTION_BOOST, taps.boost || seen->tick == START_SEEN_TICK);
    tap(human, ACTION_DRIFT, taps.drift != 0 && steered);
    return taps.drift;
}

/* The way to where it aims. Lowers `wanted` to the speed that the traffic allows. */
static Vec way_ahead(const Human *human, const Race *seen, int index, const Line *line,
                     const Body *body, double here, double *wanted)
{
    const Track *const track = seen->track;
    const double speed = body_speed(body);
    const double look =
        human->drifts ? aim_far_distance(line->vehicle, body, track, here)
                      : aim_distance(line->vehicle, speed, track_station_at(track, here)->road);
    TrackPos target = {here + look, route_at(human->route, here + look)};
    const Passage passage = traffic_passage(seen, index, line, target);
    target.lateral = passage.lateral;
    *wanted = lesser(*wanted, greater(passage.speed, TURNING_SPEED));
    return torus_delta(track->info.world, body->position, track_position(track, target));
}

static void keep_going(Human *human, const Race *seen, const Racer *me, double speed, double wanted)
{
    const bool lost = me->progress.astray || (seen->tick > PATIENCE_STEPS && speed < STUCK_SPEED);
    human->lost_steps = lost ? human->lost_steps + 1 : 0;
    const double seen_speed = body_speed(&me->body);
    const bool dying = seen->tick > 0 && seen_speed <= human->seen_speed &&
                       seen_speed < JAB_SPEED && !human->down[ACTION_BRAKE];
    human->seen_speed = seen_speed;
    pedal(human, speed + human->speed_error - wanted,
          seen->tick > READY_TICK && !jabs(human, ACTION_THROTTLE, dying));
    move_finger(human, ACTION_RESCUE, human->lost_steps % PATIENCE_STEPS == PATIENCE_STEPS - 1);
}

/* A key that taps counts only in the step in which it goes down. */
static Controls as_pressed(const bool down[HUMAN_KEYS], const bool before[HUMAN_KEYS])
{
    Controls controls = controls_make(down[ACTION_THROTTLE], down[ACTION_BRAKE],
                                      down[ACTION_RIGHT] - down[ACTION_LEFT]);
    controls.drift = down[ACTION_DRIFT] && !before[ACTION_DRIFT];
    controls.boost = down[ACTION_BOOST] && !before[ACTION_BOOST];
    return controls;
}

void human_step(Human *human, const Race *seen, int index, const Line *line)
{
    const Racer *const me = &seen->racers[index];
    bool before[HUMAN_KEYS];
    memcpy(before, human->down, sizeof before);
    Conditions conditions;
    const Body body = anticipate(human, seen, me, &conditions);
    const double speed = body_speed(&body);
    const double here = track_follow(seen->track, me->progress.distance, body.position).distance;
    human->angle_error =
        NOISE_MEMORY * human->angle_error + rng_between(&human->rng, -ANGLE_NOISE, ANGLE_NOISE);
    human->speed_error =
        NOISE_MEMORY * human->speed_error + rng_between(&human->rng, -SPEED_NOISE, SPEED_NOISE);

    const Style *const style = style_of(human);
    const LinePoint *const point = line_at(line, here + style->brake_look * speed);
    double wanted = style->nerve * (human->drifts ? point->drift_speed : point->speed);
    const Vec way = way_ahead(human, seen, index, line, &body, here, &wanted);
    const double turn = aim_turn(me->vehicle, &body, way, wanted);
    const int begins = human->drifts ? tap_stunts(human, seen, line, &body, here) : 0;
    if (begins != 0)
        steer(human, begins * 2 * style->press_turn);
    else if (body.drift.side != 0)
        steer_drift(
            human, &body.drift,
            drifter_steer(me->vehicle, &body, &conditions, trig_rotate(way, human->angle_error)));
    else
        steer(human, seen->tick > -HUMAN_REACTION_STEPS ? turn + human->angle_error : 0);
    if (body.drift.side != 0)
        wanted = lesser(wanted, drifter_speed(me->vehicle, &body, me->surface, way));
    else if (fabs(turn) > LOST_TURN)
        wanted = TURNING_SPEED;
    keep_going(human, seen, me, speed, wanted);
    human->pressed[human->step++ % HUMAN_REACTION_STEPS] = as_pressed(human->down, before);
}
