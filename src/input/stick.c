#include "input/stick.h"

#include <stdlib.h>

#include "physics/plane.h"

enum { LEVER_NOTCH = 20, POINTER_WAKES_AT = 2 /* cells */ };
static const double BANK_MAX = 55;
static const double LOOPING = 0.75; /* the nose's rise, beyond which "level" has no meaning */
static const double
    POINTER_REACH = 0.38,
    POINTER_DEAD =
        0.06; /* full deflection as a share of the screen, and the dead zone as a share of that */

/* How long the nose is left alone after a pitch key: one that was let go, and one that may still be
 * down but was silenced by another key, on a terminal that repeats only the last. */
enum { PITCH_WAIT = 40, SILENCED_PITCH_WAIT = 5 * SPORT_STEPS_PER_SECOND };
static const double CLIMB_OUT_HEIGHT = 25; /* metres, below which a climb is a take-off */
static const double GLIDE_PITCH = -7;      /* degrees: a descent that lands safely */

/* Each axis's two actions, from negative to positive. */
static const Action ACTIONS[AXIS_COUNT][2] = {
    [AXIS_YAW] = {ACTION_YAW_LEFT, ACTION_YAW_RIGHT},
    [AXIS_PITCH] = {ACTION_PITCH_DOWN, ACTION_PITCH_UP},
    [AXIS_ROLL] = {ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT},
};

void stick_reset(Stick *stick, const Pad *pad)
{
    *stick = (Stick){.lever = stick->lever};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        stick->axes[axis] = *pad;
        pad_release(&stick->axes[axis]);
    }
}

Action stick_key(Stick *stick, Key key, const Flight *air, double now)
{
    const Action action = bindings_air_action(&stick->axes[0].settings.keymap, key);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const bool left = action == ACTIONS[axis][0];
        const bool right = action == ACTIONS[axis][1];
        pad_press(&stick->axes[axis], key,
                  left ? ACTION_LEFT : (right ? ACTION_RIGHT : ACTION_NONE), now);
        if ((left || right) && axis != AXIS_YAW)
            stick->pointing = false;
    }
    if (key.stroke == STROKE_RELEASE)
        return ACTION_NONE;
    if (action == ACTIONS[AXIS_PITCH][0] || action == ACTIONS[AXIS_PITCH][1])
        stick->pitch_wait = PITCH_WAIT;
    else if (key.stroke == STROKE_TYPED && stick->pitching && !stick->pointing)
        stick->pitch_wait = SILENCED_PITCH_WAIT;
    if (action == ACTION_THRUST_UP)
        stick->lever = lesser_int(greater_int(stick->lever, 0) + LEVER_NOTCH, CONTROLS_FULL);
    else if (action == ACTION_THRUST_DOWN)
        stick->lever = greater_int(stick->lever - LEVER_NOTCH, -LEVER_NOTCH);
    else if (action == ACTION_RESCUE && key.stroke != STROKE_REPEAT)
        stick->rescue = true;
    else if (action == ACTION_COAST && stick->roll_steps == 0 && !air->landed)
        stick->roll_steps = (plane_bank(air) < -1 ? -1 : 1) *
                            round_int(330 / PLANE_ROLL_RATE * SPORT_STEPS_PER_SECOND);
    return action;
}

/* While the keys are flying the plane, the pointer's place is kept, so that a mouse that is only
 * nudged does not take over. */
void stick_pointer(Stick *stick, Pointer pointer)
{
    const int moved = abs(pointer.column - stick->column) + abs(pointer.row - stick->row);
    if (pointer.wheel != 0 ||
        (!stick->pointing && stick->has_pointer && !pointer.pressed && moved < POINTER_WAKES_AT))
        return;
    stick->pointing = stick->has_pointer = true;
    stick->column = pointer.column;
    stick->row = pointer.row;
}

/* Gentle near the middle, for small corrections. */
static double deflection(double offset, double size)
{
    const double share =
        clamp((fabs(offset) / (POINTER_REACH * size) - POINTER_DEAD) / (1 - POINTER_DEAD), 0, 1);
    return (offset < 0 ? -share : share) * (0.4 + 0.6 * share);
}

/* How far an axis is held. `tap_rate`, in degrees a second, limits how far one tap turns the plane;
 * `off` is the degrees to the next ring. */
static double held(Stick *stick, Axis axis, double tap_rate, Bearing bearing, double off,
                   double now)
{
    const Situation situation = {
        .speed = 1, .turn_rate = tap_rate, .on_course = bearing.known, .road_turn = off};
    return controls_level(pad_step(&stick->axes[axis], situation, 0, now).steer);
}

/* With the leveller the stick asks for an angle of bank, except in a loop. */
static double work_roll(Stick *stick, const Flight *air, double roll, double pitch)
{
    if (stick->roll_steps != 0) {
        const int way = stick->roll_steps > 0 ? 1 : -1;
        stick->roll_steps -= way;
        return way;
    }
    const bool looping = fabs(air->nose.z) > LOOPING || (air->up.z < 0 && fabs(pitch) > 0.2);
    if (stick->axes[0].settings.no_leveller || air->landed || looping)
        return roll;
    return plane_roll_toward(air, roll * BANK_MAX);
}

/* The degrees by which the leveller would raise the nose. It leaves alone a climb from the runway,
 * a stall, a glide with little thrust, and a climb or a dive that leads to the next ring. */
static double pitch_to_level(const Stick *stick, const Flight *air, Bearing bearing)
{
    static const double STALLED = 0.95, RING_SLACK = 2;
    const double pitch = plane_pitch(air);
    if (pitch > 0 ? air->height < CLIMB_OUT_HEIGHT : plane_lift(air, TUNING_SPORT) < STALLED)
        return 0;
    const double lowest = stick->lever < CONTROLS_FULL / 2 ? GLIDE_PITCH : 0;
    const double wanted = clamp(pitch, lowest, 0) - pitch;
    if (!bearing.known || !stick->axes[0].settings.assist)
        return wanted;
    return clamp(wanted, lesser(0, bearing.pitch - RING_SLACK),
                 greater(0, bearing.pitch + RING_SLACK));
}

/* With the leveller, a nose that is let go eases back to the horizon. */
static double work_pitch(Stick *stick, const Flight *air, Bearing bearing, double pitch)
{
    static const double FULL_AT = 45, MOST = 0.22, NEAR_ENOUGH = 0.02;
    stick->pitching = pitch != 0;
    stick->pitch_wait = greater_int(stick->pitch_wait - 1, stick->pitching ? PITCH_WAIT : 0);
    if (stick->axes[0].settings.no_leveller || stick->pitch_wait > 0 || air->landed ||
        air->up.z <= 0 || stick->roll_steps != 0)
        return pitch;
    const double off = pitch_to_level(stick, air, bearing);
    if (fabs(off) < NEAR_ENOUGH)
        return 0;
    return copysign(clamp(fabs(off) / FULL_AT, 1.0 / CONTROLS_FULL, MOST), off);
}

Controls stick_step(Stick *stick, const Flight *air, Bearing bearing, Vec screen, double now)
{
    const bool levels = !stick->axes[0].settings.no_leveller;
    const double yaw = held(stick, AXIS_YAW, 0, bearing, bearing.turn, now);
    double pitch = held(stick, AXIS_PITCH, 1.6 * PLANE_PITCH_RATE, bearing, bearing.pitch, now);
    bearing.known = bearing.known && levels;
    double roll =
        held(stick, AXIS_ROLL, levels ? 0 : PLANE_ROLL_RATE / 2, bearing, bearing.turn, now);
    if (stick->pointing) {
        roll = deflection(stick->column + 0.5 - screen.x / 2, screen.x);
        pitch = deflection(screen.y / 2 - stick->row - 0.5, screen.y);
    }
    roll = work_roll(stick, air, roll, pitch);
    Controls controls = controls_with_stick(
        controls_make(stick->lever / (double)CONTROLS_FULL, stick->lever < 0, yaw),
        work_pitch(stick, air, bearing, pitch), roll);
    controls.rescue = stick->rescue;
    stick->rescue = false;
    return controls;
}
