#include "input/pad.h"

#include <string.h>

#include "base/trig.h"

static const double POINTER_TURN_FULL = 18; /* degrees off that ask for full steering */
/* In a drift with no road: the degrees into the turn that ask for none, and from there for full. */
static const double POINTER_DRIFT_LEAD = 18, POINTER_DRIFT_FULL = 42;
static const double POINTER_ARC_WIDEST = 0.85;
static const double POINTER_NEAREST = 12,
                    POINTER_FURTHEST = 35; /* metres; it counts as within these */

static void fix_cadence(Pad *pad)
{
    Cadence *const cadence = &pad->timers.cadence;
    if (pad->settings.repeat_delay > 0)
        cadence->delay = pad->settings.repeat_delay / 1000.0;
    if (pad->settings.repeat_interval > 0)
        cadence->interval = pad->settings.repeat_interval / 1000.0;
    cadence->delay_fixed = pad->settings.repeat_delay > 0;
    cadence->interval_fixed = pad->settings.repeat_interval > 0;
}

Pad pad_start(PadSettings settings)
{
    Pad pad = {.settings = settings, .timers = timers_start()};
    fix_cadence(&pad);
    return pad;
}

void pad_configure(Pad *pad, PadSettings settings)
{
    if (settings.repeat_delay != pad->settings.repeat_delay ||
        settings.repeat_interval != pad->settings.repeat_interval)
        pad->timers = timers_start();
    pad->settings = settings;
    fix_cadence(pad);
}

static void lift(Pad *pad, uint32_t code)
{
    for (int i = pad->down_count - 1; i >= 0; i--)
        if (pad->down[i].code == code)
            pad->down[i] = pad->down[--pad->down_count];
}

void pad_key(Pad *pad, Key key, double now)
{
    pad_press(pad, key, bindings_pad_action(&pad->settings.keymap, key), now);
}

void pad_press(Pad *pad, Key key, Action action, double now)
{
    const uint32_t place = key_place(key);
    const Control control = bindings_control(action);
    lift(pad, place);
    if (key.stroke == STROKE_RELEASE) {
        /* Its press may have come before the terminal said that it sends releases. */
        if (control != CONTROL_NONE)
            timers_release(&pad->timers);
        return;
    }
    taps_key(&pad->taps, key, action, &pad->timers.cadence, now);
    if (key.stroke == STROKE_TYPED) {
        timers_key(&pad->timers, place, action, now);
    } else if (control != CONTROL_NONE && pad->down_count < PAD_KEYS_MAX) {
        pad->down[pad->down_count++] = (DownKey){place, control};
        pad->tapped[control] = pad->tapped[control] || key.stroke == STROKE_PRESS;
    }
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        pad->pointing = false;
    if (action == ACTION_COAST || action == ACTION_THROTTLE)
        pad->coasting = action == ACTION_COAST;
    if (action == ACTION_RESCUE && key.stroke != STROKE_REPEAT)
        pad->rescue = true;
}

void pad_pointer(Pad *pad, Pointer pointer)
{
    if (pad->pointing || pointer.pressed)
        taps_pointer(&pad->taps, pointer);
    if (pointer.wheel != 0)
        return;
    pad->column = pointer.column;
    pad->row = pointer.row;
    if (pointer.button == BUTTON_NONE) {
        memset(pad->buttons, 0, sizeof pad->buttons);
    } else if (pointer.pressed || pointer.released) {
        pad->buttons[pointer.button] = pointer.pressed;
    }
    if (pointer.pressed) {
        pad->pointing = true;
        pad->coasting = false;
        timers_release(&pad->timers);
    }
}

void pad_rest(Pad *pad)
{
    timers_release(&pad->timers);
    memset(pad->tapped, 0, sizeof pad->tapped);
    pad->rescue = false;
    pad->taps = (Tapper){0};
}

void pad_release(Pad *pad)
{
    timers_release(&pad->timers);
    *pad = (Pad){.settings = pad->settings, .timers = pad->timers};
}

/* On a road, a drift takes the arc that leads to the pointer, and only pointing well out ends it.
 */
static double pointer_steer(const Pad *pad, const Situation *situation, double turn)
{
    if (situation->drift_side == 0)
        return turn / POINTER_TURN_FULL;
    if (situation->drift_per_curvature == 0)
        return (turn - situation->drift_side * POINTER_DRIFT_LEAD) / POINTER_DRIFT_FULL;
    const double curvature = 2 * trig_direction(clamp(turn, -90, 90)).y /
                             clamp(pad->pointer_metres, POINTER_NEAREST, POINTER_FURTHEST);
    const int side = situation->drift_side;
    const double arc =
        side * (situation->drift_straight + curvature * situation->drift_per_curvature);
    return side * (side * turn < -POINTER_TURN_FULL ? -1 : greater(arc, -POINTER_ARC_WIDEST));
}

Controls pad_step(Pad *pad, Situation situation, double pointer_turn, double now)
{
    bool held[CONTROL_COUNT];
    memcpy(held, pad->tapped, sizeof held);
    memset(pad->tapped, 0, sizeof pad->tapped);
    for (int i = 0; i < pad->down_count; i++)
        held[pad->down[i].control] = true;

    situation.on_course = situation.on_course && pad->settings.assist;
    situation.across.known = situation.across.known && situation.on_course;
    Levels levels = timers_step(&pad->timers, &situation, now);
    if (held[CONTROL_BRAKE] || pad->buttons[BUTTON_RIGHT])
        levels.brake = 1;
    if (held[CONTROL_THROTTLE] || pad->buttons[BUTTON_LEFT] ||
        (pad->settings.auto_throttle && !pad->coasting && levels.brake == 0))
        levels.throttle = 1;
    if (held[CONTROL_LEFT] || held[CONTROL_RIGHT])
        levels.steer = held[CONTROL_RIGHT] - held[CONTROL_LEFT];
    else if (pad->pointing)
        levels.steer = pointer_steer(pad, &situation, pointer_turn);

    Controls controls = controls_make(levels.throttle, levels.brake, levels.steer);
    controls.rescue = pad->rescue;
    pad->rescue = false;
    return taps_step(&pad->taps, controls, &situation);
}

bool pad_latched(const Pad *pad)
{
    return pad->timers.latched || (pad->settings.auto_throttle && !pad->coasting);
}
