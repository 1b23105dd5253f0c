/* What a driver holds: keys with releases, hold timers and the mouse, joined into one Controls. */
#ifndef HAIRPIN_INPUT_PAD_H
#define HAIRPIN_INPUT_PAD_H

#include "input/taps.h"
#include "input/timers.h"
#include "physics/controls.h"

enum { PAD_KEYS_MAX = 12 };

typedef struct {
    bool auto_throttle;
    bool assist;                       /* lets the road settle whether a silent key is still down */
    bool no_leveller;                  /* a plane's wings stay as they are left */
    int repeat_delay, repeat_interval; /* milliseconds; 0 has them learnt */
    Keymap keymap;
} PadSettings;

typedef struct {
    uint32_t code;
    Control control;
} DownKey;

typedef struct {
    PadSettings settings;
    Timers timers;
    DownKey down[PAD_KEYS_MAX];
    int down_count;
    bool tapped[CONTROL_COUNT]; /* since the last step, so the briefest press still counts */
    bool rescue;
    Tapper taps;
    bool coasting; /* the coast key has turned the automatic throttle off */

    bool pointing; /* the mouse steers, from a click until a steering key */
    int column, row;
    double pointer_metres; /* from the vehicle; set it before a step, if it is known */
    bool buttons[BUTTON_NONE];
} Pad;

Pad pad_start(PadSettings settings);
void pad_configure(Pad *pad, PadSettings settings);
void pad_key(Pad *pad, Key key, double now);

/* The same, for a key whose action is already known. */
void pad_press(Pad *pad, Key key, Action action, double now);

void pad_pointer(Pad *pad, Pointer pointer);

/* Lets go of all but the keys and buttons that are known to be down. */
void pad_rest(Pad *pad);

/* Lets go of every key and button. */
void pad_release(Pad *pad);

/* Call once for each step. `pointer_turn` is the degrees from the nose to the pointer. */
Controls pad_step(Pad *pad, Situation situation, double pointer_turn, double now);

/* Whether the throttle stays on with no key known to be down. */
bool pad_latched(const Pad *pad);

#endif
