/* The one table of what keys do, and the player's changes to it. */
#ifndef HAIRPIN_INPUT_BINDINGS_H
#define HAIRPIN_INPUT_BINDINGS_H

#include "input/keyname.h"

typedef enum {
    ACTION_THROTTLE,
    ACTION_BRAKE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_DRIFT,
    ACTION_BOOST,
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
    ACTION_VIEW,
    ACTION_GHOST,
    ACTION_SAVE,
    ACTION_WATCH,
    ACTION_FOLLOW,
    ACTION_VEHICLE,
    ACTION_TUNING,
    ACTION_FRICTION,
    ACTION_CLEAR,
    ACTION_ITEM, /* after clear, which has any key that they share except on a Pad */
    ACTION_PLAYGROUND,
    ACTION_CHAT,
    ACTION_MUTE,
    ACTION_SELECT,
    ACTION_YES,
    ACTION_NO,
    ACTION_REDRAW,
    ACTION_SUSPEND,
    ACTION_INTERRUPT,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

typedef enum {
    ACTION_KIND_GENERAL,
    ACTION_KIND_DRIVING,  /* held, and bound by its place on the keyboard */
    ACTION_KIND_STICK,    /* the same, for a plane */
    ACTION_KIND_STUNT,    /* tapped while driving, and bound by its letter */
    ACTION_KIND_COCKPIT,  /* for a plane, and bound by its letter */
    ACTION_KIND_CHAT,     /* for a room's lobby and its results */
    ACTION_KIND_TERMINAL, /* the terminal's own, which cannot be rebound */
} ActionKind;

/* What a driver can hold down. */
typedef enum {
    CONTROL_THROTTLE,
    CONTROL_BRAKE,
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT
} Control;

/* What a key does in a menu, a list or a question. */
typedef enum {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_SELECT,
    MENU_BACK,
    MENU_QUIT,
    MENU_HELP,
    MENU_YES,
    MENU_NO,
    MENU_RESET, /* start over, or clear the chosen value */
    MENU_DELETE,
    MENU_SAVE,
    MENU_WATCH,
    MENU_GHOST,
} MenuAction;

enum { BINDING_KEYS_MAX = 3 };

/* 0 after the last. */
typedef struct {
    Chord chords[BINDING_KEYS_MAX];
} KeySet;

typedef struct {
    const char *name; /* in the settings file */
    const char *does;

    KeySet defaults;
    ActionKind kind;
    MenuAction menu; /* what its keys do in a menu */
} Binding;

/* Zeroed, it has the default keys. */
typedef struct {
    bool changed[ACTION_COUNT];
    KeySet keys[ACTION_COUNT];
} Keymap;

const Binding *bindings_at(Action action);

/* The actions that the player may rebind, counted from 0; ACTION_NONE past the last. */
Action bindings_rebindable(int index);
/* The control that an action holds down, or CONTROL_NONE; and the other way round. */
Control bindings_control(Action action);
Action bindings_for_control(Control control);
/* The action whose keys do this in a menu. */
Action bindings_for_menu(MenuAction menu);
/* Whether an action is for a plane alone. */
bool bindings_flies(Action action);

/* Whether an action is drift, boost or item. */
bool bindings_is_stunt(Action action);

/* Whether an action is newer than some settings files, so that its default keys give way to any
 * that a player binds. */
bool bindings_gives_way(Action action);

/* Whether two actions are ever wanted at once. Driving and flying may share keys, and so may
 * item, which only races have, and clear, which they lack. Chat shares keys with whatever no menu
 * or spectator uses. */
bool bindings_clash(Action a, Action b);

const KeySet *bindings_keys(const Keymap *keymap, Action action);

/* Gives an action these keys, and takes them from any other that has them. */
void bindings_set(Keymap *keymap, Action action, KeySet keys);

/* The action that has a key, of those that clash with `beside`; or ACTION_NONE. */
Action bindings_owner(const Keymap *keymap, Chord chord, Action beside);

/* A letter or a digit that the action could have without taking it from another; or 0. */
Chord bindings_spare(const Keymap *keymap, Action action);

/* Gives an action `wanted`, with a spare key in the place of each that another action has. */
void bindings_set_or_spare(Keymap *keymap, Action action, KeySet wanted);

/* Driving goes by a key's place on the keyboard, and everything else by its letter first. A letter
 * that is bound outranks a guess at its place. Digits that are not bound are the keypad's arrows.
 */
Action bindings_action(const Keymap *keymap, Key key);
Action bindings_pad_action(const Keymap *keymap, Key key);
Action bindings_air_action(const Keymap *keymap, Key key);

/* For a screen that is not driven: as bindings_action, but arrows, Enter and Esc work while they
 * are bound to nothing else. */
Action bindings_action_or_default(const Keymap *keymap, Key key);

/* For a screen that has chat: chat or mute, or else as bindings_action_or_default. */
Action bindings_chat_action(const Keymap *keymap, Key key);

/* What to bind so that this key does the action. */
Chord bindings_chord(Key key, Action action);

/* Whether this stroke of a key does its action. A held key repeats only some: in a menu, the
 * arrows. */
bool bindings_fires(Key key, Action action);

/* "Up w k". */
KeyName bindings_names(const KeySet *keys);

#endif
