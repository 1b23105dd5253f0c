#include "physics/drift.h"

#include "base/trig.h"

/* How long a tap of drift waits for steering, and steering for a tap. */
enum { ARMED_STEPS = 27, STEERED_STEPS = 21 };
enum { SPIN_STEPS = 54 };
static const int BOOST_STEPS[DRIFT_STAGES + 1] = {0, 30, 51, 72};

static const double BEGIN_SPEED = 13, END_SPEED = 9; /* m/s */
static const double ARC_TIME = 0.14;                 /* seconds that the arc lags the steering */
static const double ARC_OUT = -0.95;                 /* 0.4 s of full steering out reaches it */
static const double YAW_TIME = 0.11, YAW_BY_ARC = 0.35, YAW_SETTLED = 0.5;

/* Shares of the drift's grip: the range of an arc that is left alone, that arc where there is no
 * road, what full steering adds or takes, and the widest arc. That bends a little the other way, so
 * that a drift which is begun too soon follows the road to the bend, and not to the inside wall. */
static const double EFFORT_LOW = -0.08, EFFORT_HIGH = 0.8, EFFORT_OPEN = 0.6;
static const double EFFORT_BY_ARC = 0.6, EFFORT_LEAST = -0.12;
static const double TURN_RATE_MAX = 125; /* degrees a second */

static const double DRAG_LEAST = 0.3, DRAG_TIGHTEST = 5, DRAG_STRAINED = 22; /* m/s^2 */
static const double THROW_COST = 0.7; /* m/s for each drift begun, so that mashing does not pay */
static const double SPIN_DRAG = 1.5;  /* the share of the speed lost in a second */

static const double TIGHT_ARC = 0.7, STRAIN_TIME = 2.6, REST_TIME = 1.2, OIL_STRAIN_TIME = 0.25;
static const double SLIPPERY = 0.3; /* a surface with less grip cannot hold a drift */

/* Weaving must not pay, so only a road that bends this sharply, in 1/m, gives a full charge. With
 * no road the first degrees of a drift give none. */
static const double CHARGING_BEND = 1 / 130.0, OPEN_UNCHARGED_TURN = 60;
static const double BOOST_FADE = 4; /* m/s below the boosted speed at which the push fades */

double drift_speed_least(const Vehicle *vehicle)
{
    return lesser(BEGIN_SPEED, vehicle->handling.top_speed / 2);
}

double drift_speed_most(const Vehicle *vehicle, Surface surface, double radius)
{
    const double grip = vehicle->drifting.grip * vehicle_surface(vehicle, surface).grip;
    return lesser(sqrt(grip * radius), TURN_RATE_MAX / DEGREES_PER_RADIAN * radius);
}

void drift_add_charge(Drift *drift, double stages)
{
    drift->charge = lesser(drift->charge + stages, DRIFT_STAGES);
}

/* Part of a stage is lost, so that many small drifts are worth less than one good one. */
static void end_drift(Drift *drift)
{
    if (drift->side != 0)
        drift->charge = drift_stage(drift);
    drift->side = drift->steered_steps = 0;
    drift->arc = drift->turned = drift->strain = 0;
}

void drift_spoil(Drift *drift)
{
    end_drift(drift);
    drift->charge = 0;
    drift->boost_steps = 0;
}

void drift_spin(Drift *drift, int side, int steps)
{
    drift_spoil(drift);
    drift->yaw -= side * 360;
    drift->spin_steps = steps;
}

/* In a drift the heading is the way that the body moves, and the rest of the nose's angle is yaw.
 */
static void head_along_path(Body *body)
{
    const double course = trig_heading(body->velocity);
    body->drift.yaw += wrap_signed(body->heading - course, 360);
    body->heading = course;
    body->slide = 0;
}

static void spend_charge(Drift *drift)
{
    end_drift(drift);
    const int stage = drift_stage(drift);
    drift->charge -= stage;
    drift->boost_steps =
        lesser_int(drift->boost_steps + BOOST_STEPS[stage], BOOST_STEPS[DRIFT_STAGES]);
}

static void take_taps(Drift *drift, Controls controls)
{
    const double steer = controls_level(controls.steer);
    drift->armed_steps = greater_int(0, drift->armed_steps - 1);
    drift->steered_steps -= (drift->steered_steps > 0) - (drift->steered_steps < 0);
    if (controls.boost && !drift->boost_down)
        spend_charge(drift);
    if (fabs(steer) >= DRIFT_STEER_LEAST)
        drift->steered_steps = steer > 0 ? STEERED_STEPS : -STEERED_STEPS;
    if (controls.drift && !drift->drift_down)
        drift->armed_steps = ARMED_STEPS;
    drift->drift_down = controls.drift;
    drift->boost_down = controls.boost;
}

/* A tap with steering against a drift swings it over to the other side, as for a chicane. */
static void begin_if_asked(const Vehicle *vehicle, Body *body)
{
    Drift *const drift = &body->drift;
    const int side = (drift->steered_steps > 0) - (drift->steered_steps < 0);
    if (drift->armed_steps == 0 || side == 0 || side == drift->side || drift->spin_steps > 0 ||
        body->elevation.airborne || body_speed(body) < drift_speed_least(vehicle) ||
        vec_dot(trig_direction(body->heading), body->velocity) <= 0)
        return;
    end_drift(drift);
    drift->side = side;
    drift->armed_steps = 0;
    body->velocity = friction_linear(body->velocity, THROW_COST);
}

/* The curvature of the tightest arc, in 1/m. */
static double tightest(const Vehicle *vehicle, const Body *body, Surface surface)
{
    const double speed = greater(body_speed(body), 1);
    const double grip = vehicle->drifting.grip * vehicle_surface(vehicle, surface).grip;
    return lesser(grip / speed, TURN_RATE_MAX / DEGREES_PER_RADIAN) / speed;
}

/* Left alone, a drift leans toward the road's bend, so that it needs no key held. */
static double resting_effort(const Drift *drift, RoadAhead road, double most)
{
    return road.known ? clamp(drift->side * road.follow / most, EFFORT_LOW, EFFORT_HIGH)
                      : EFFORT_OPEN;
}

double drift_steer_for(const Vehicle *vehicle, const Body *body, const Conditions *conditions,
                       double curvature)
{
    const Drift *const drift = &body->drift;
    const double most = tightest(vehicle, body, conditions->surface);
    const double effort = clamp(drift->side * curvature / most, -1, 1);
    return drift->side * (effort - resting_effort(drift, conditions->road, most)) / EFFORT_BY_ARC;
}

double drift_bend_share(RoadAhead road, int side)
{
    return lesser(1, (side > 0 ? road.bend_right : road.bend_left) / CHARGING_BEND);
}

static double charging_share(const Drift *drift, const Conditions *conditions)
{
    const RoadAhead road = conditions->road;
    if (surface_is_slow(conditions->surface))
        return 0;
    if (!road.known)
        return drift->turned > OPEN_UNCHARGED_TURN;
    return drift_bend_share(road, drift->side);
}

static void strain(Drift *drift, double grip)
{
    double rate = drift->arc > TIGHT_ARC ? 1 / STRAIN_TIME : -1 / REST_TIME;
    if (grip < SLIPPERY)
        rate = 1 / OIL_STRAIN_TIME;
    drift->strain = greater(0, drift->strain + rate * SPORT_DT);
    if (drift->strain >= 1)
        drift_spin(drift, drift->side, SPIN_STEPS);
}

static void carve(const Vehicle *vehicle, Body *body, double steer, const Conditions *conditions)
{
    Drift *const drift = &body->drift;
    head_along_path(body);
    drift->arc = lerp(drift->arc, drift->side * steer, SPORT_DT / ARC_TIME);
    const double most = tightest(vehicle, body, conditions->surface);
    const double effort =
        clamp(resting_effort(drift, conditions->road, most) + EFFORT_BY_ARC * drift->arc,
              EFFORT_LEAST, 1);
    const double turn = effort * most * body_speed(body) * SPORT_DT * DEGREES_PER_RADIAN;
    const double drag = DRAG_LEAST + DRAG_TIGHTEST * effort * effort +
                        DRAG_STRAINED * greater(0, drift->strain - DRIFT_STRAIN_WARNING);
    body->heading = trig_wrap(body->heading + drift->side * turn);
    body->velocity =
        friction_linear(trig_rotate(body->velocity, drift->side * turn), drag * SPORT_DT);
    drift->turned += greater(0, turn);
    const double charging =
        charging_share(drift, conditions) * clamp(turn / SPORT_DT / DRIFT_CHARGING_TURN, 0, 1);
    drift_add_charge(drift, charging * SPORT_DT / vehicle->drifting.stage_time);
    if (drift->arc < ARC_OUT || body_speed(body) < END_SPEED)
        end_drift(drift);
    else
        strain(drift, vehicle_surface(vehicle, conditions->surface).grip);
}

/* A spin unwinds a whole turn of yaw, and so ends with the nose forward. */
static void spin(Body *body)
{
    Drift *const drift = &body->drift;
    drift->yaw -= drift->yaw * lesser(1, 1.5 / drift->spin_steps);
    drift->spin_steps--;
    body->velocity = friction_scaled(body->velocity, SPIN_DRAG * SPORT_DT);
}

static void swing_nose(const Vehicle *vehicle, Drift *drift)
{
    const double wanted = drift->side * vehicle->drifting.yaw * (1 + YAW_BY_ARC * drift->arc);
    drift->yaw = lerp(drift->yaw, wanted, SPORT_DT / YAW_TIME);
    if (drift->side == 0 && fabs(drift->yaw) < YAW_SETTLED)
        drift->yaw = 0;
}

static void push(const Vehicle *vehicle, Body *body, Controls controls)
{
    const Drifting *const drifting = &vehicle->drifting;
    const double share = clamp((drifting->boosted_speed - body_speed(body)) / BOOST_FADE, 0, 1) *
                         (1 - controls_level(controls.brake));
    body->velocity =
        vec_along(body->velocity, trig_direction(body->heading), share * drifting->push * SPORT_DT);
    body->drift.boost_steps--;
}

Controls drift_step(const Vehicle *vehicle, Body *body, Controls controls,
                    const Conditions *conditions)
{
    Drift *const drift = &body->drift;
    take_taps(drift, controls);
    begin_if_asked(vehicle, body);
    if (drift->side != 0 && !body->elevation.airborne) {
        carve(vehicle, body, controls_level(controls.steer), conditions);
        controls.steer = 0;
    }
    if (drift->spin_steps > 0) {
        spin(body);
        return (Controls){0};
    }
    swing_nose(vehicle, drift);
    if (drift->boost_steps > 0 && !body->elevation.airborne)
        push(vehicle, body, controls);
    return controls;
}
