/* The one table of what keys do, and the player's changes to it. */
#ifndef HAIRPIN_INPUT_BINDINGS_H
#define HAIRPIN_INPUT_BINDINGS_H

#include "input/keyname.h"

typedef enum {
    ACTION_THROTTLE,
    ACTION_BRAKE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_THRUST_UP,
    ACTION_THRUST_DOWN,
    ACTION_PITCH_UP,
    ACTION_PITCH_DOWN,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_YAW_LEFT,
    ACTION_YAW_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_LEVELLER,
    ACTION_COAST,
    ACTION_RESCUE,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_GHOST,
    ACTION_SAVE,
    ACTION_WATCH,
    ACTION_FOLLOW,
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

enum {
    ACTION_HELD_COUNT = ACTION_RIGHT + 1, /* these are held; in menus they move the choice */
    ACTION_FREE_COUNT = ACTION_SUSPEND,   /* the rest are the terminal's, and cannot be rebound */
    BINDING_KEYS_MAX = 3,
};

/* 0 after the last. */
typedef struct {
    Chord chords[BINDING_KEYS_MAX];
} KeySet;

typedef struct {
    const char *name; /* in the settings file */
    const char *does;

    KeySet defaults;
} Binding;

/* Zeroed, it has the default keys. */
typedef struct {
    bool changed[ACTION_NONE];
    KeySet keys[ACTION_NONE];
} Keymap;

const Binding *bindings_at(Action action);

/* Whether it is for a plane alone. */
bool bindings_flies(Action action);

/* Whether two actions are ever wanted at once. Driving and flying may share keys. */
bool bindings_clash(Action a, Action b);

const KeySet *bindings_keys(const Keymap *keymap, Action action);

/* Gives an action these keys, and takes them from any other that has them. */
void bindings_set(Keymap *keymap, Action action, KeySet keys);

/* The action that has a key, of those that clash with `beside`; or ACTION_NONE. */
Action bindings_owner(const Keymap *keymap, Chord chord, Action beside);

/* Driving goes by a key's place on the keyboard, and everything else by its letter first. A letter
 * that is bound outranks a guess at its place. Digits that are not bound are the keypad's arrows.
 */
Action bindings_action(const Keymap *keymap, Key key);
Action bindings_air_action(const Keymap *keymap, Key key);

/* As bindings_action, but arrows, Enter and Esc work while they are bound to nothing else. */
Action bindings_menu_action(const Keymap *keymap, Key key);

/* What to bind so that this key does the action. */
Chord bindings_chord(Key key, Action action);

/* Whether a held key should do it again and again: in a menu, the arrows. */
bool bindings_repeats(Action action);

/* "Up w k". */
KeyName bindings_names(const KeySet *keys);

#endif
