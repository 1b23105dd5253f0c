#include "support/model/aviator.h"

#include "bot/pilot.h"
#include "input/stick.h"

enum { REACTION_STEPS = 12, HISTORY = 32, TREND_STEPS = 6, FINGER_STEPS = 5 };
static const double ANTICIPATION = 0.3;           /* seconds by which the trend is carried on */
static const double PRESS_AT = 5, RELEASE_AT = 2; /* degrees off */

/* One finger for a pair of keys. */
typedef struct {
    Action keys[2]; /* negative, positive */
    int side, steps_since_move;
} Finger;

static void work_finger(Finger *finger, Keyboard *keyboard, double off, double earlier, double now)
{
    const double expected =
        off + clamp(off - earlier, -8, 8) * ANTICIPATION / (TREND_STEPS * SPORT_DT);
    int side = fabs(expected) > PRESS_AT ? (expected > 0) - (expected < 0) : 0;
    if (finger->side != 0)
        side = finger->side * expected > RELEASE_AT ? finger->side : 0;
    if (++finger->steps_since_move < FINGER_STEPS || side == finger->side)
        return;
    keyboard_set(keyboard, finger->keys[side + finger->side > 0], side != 0, now);
    finger->side = side;
    finger->steps_since_move = 0;
}

Racer aviator_fly(RaceSpec spec, Cockpit cockpit)
{
    Field field;
    Keyboard keyboard = keyboard_start(cockpit.keyboard, 0, cockpit.jitter, 1 + cockpit.attempt);
    const Pad pad = pad_start((PadSettings){.assist = true});
    Stick stick = {.lever = CONTROLS_FULL};
    Finger roll = {.keys = {ACTION_LEFT, ACTION_RIGHT}};
    Finger pitch = {.keys = {ACTION_BRAKE, ACTION_THROTTLE}};
    Bearing seen[HISTORY] = {{0}};
    stick_reset(&stick, &pad);
    field_start(&field, spec);
    const Racer *const me = &field.race.racers[0];
    for (int step = HISTORY; !race_over(&field.race); step++) {
        const double now = 1 + step * SPORT_DT;
        seen[step % HISTORY] = pilot_bearing(&field.race, 0);
        const Bearing late = seen[(step - REACTION_STEPS) % HISTORY];
        const Bearing earlier = seen[(step - REACTION_STEPS - TREND_STEPS) % HISTORY];
        work_finger(&roll, &keyboard, late.turn, earlier.turn, now);
        work_finger(&pitch, &keyboard, late.pitch, earlier.pitch, now);
        Key key;
        for (double at = 0; keyboard_receive(&keyboard, now, &key, &at);)
            (void)stick_key(&stick, key, &me->body.air, at);
        Controls controls =
            stick_step(&stick, &me->body.air, seen[step % HISTORY], (Vec){80, 24}, now);
        controls.rescue = me->progress.astray;
        field_step(&field, &controls);
        if (cockpit.watch != NULL)
            cockpit.watch(cockpit.watcher, &field);
    }
    return *me;
}
