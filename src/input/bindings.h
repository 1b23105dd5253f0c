/* The one table of what keys do. */
#ifndef HAIRPIN_INPUT_BINDINGS_H
#define HAIRPIN_INPUT_BINDINGS_H

#include "input/event.h"

typedef enum {
    ACTION_THROTTLE,
    ACTION_BRAKE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_COAST,
    ACTION_RESCUE,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_VEHICLE,
    ACTION_TUNING,
    ACTION_FRICTION,
    ACTION_CLEAR,
    ACTION_SELECT,
    ACTION_YES,
    ACTION_NO,
    ACTION_REDRAW,
    ACTION_SUSPEND,
    ACTION_INTERRUPT,
    ACTION_NONE,
} Action;

/* The first actions are held rather than pressed. In menus they are up, down, left and right. */
enum { ACTION_HELD_COUNT = ACTION_RIGHT + 1, BINDING_KEYS_MAX = 3 };

/* Where the help lists a binding. */
typedef enum { USE_ELSEWHERE = 0, USE_RACE = 1, USE_DRIVE = 2, USE_BOTH = 3 } BindingUse;

typedef struct {
    const char *does;
    BindingUse use;
    uint32_t keys[BINDING_KEYS_MAX]; /* 0 after the last */
    bool ctrl;
} Binding;

typedef struct {
    char text[24];
} KeyName;

const Binding *bindings_at(Action action);

/* Driving goes by a key's place on the keyboard, and everything else by its letter first. */
Action bindings_action(Key key);

/* Whether a held key should do it again and again: in a menu, the arrows. */
bool bindings_repeats(Action action);

/* "Up", "w", "Ctrl-L". */
KeyName bindings_key_name(uint32_t code, bool ctrl);

#endif
