#include "input/bindings.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"

static const Binding BINDINGS[ACTION_NONE] = {
    [ACTION_THROTTLE] = {"throttle", "throttle", {{KEYCODE_UP, 'w', 'k'}}},
    [ACTION_BRAKE] = {"brake", "brake", {{KEYCODE_DOWN, 's', 'j'}}},
    [ACTION_LEFT] = {"left", "steer left", {{KEYCODE_LEFT, 'a', 'h'}}},
    [ACTION_RIGHT] = {"right", "steer right", {{KEYCODE_RIGHT, 'd', 'l'}}},
    [ACTION_THRUST_UP] = {"thrust-up", "more thrust", {{'w'}}},
    [ACTION_THRUST_DOWN] = {"thrust-down", "less thrust", {{'s'}}},
    [ACTION_PITCH_UP] = {"pitch-up", "nose up", {{KEYCODE_UP, 'k'}}},
    [ACTION_PITCH_DOWN] = {"pitch-down", "nose down", {{KEYCODE_DOWN, 'j'}}},
    [ACTION_ROLL_LEFT] = {"roll-left", "bank left", {{KEYCODE_LEFT, 'h'}}},
    [ACTION_ROLL_RIGHT] = {"roll-right", "bank right", {{KEYCODE_RIGHT, 'l'}}},
    [ACTION_YAW_LEFT] = {"yaw-left", "yaw left", {{'a'}}},
    [ACTION_YAW_RIGHT] = {"yaw-right", "yaw right", {{'d'}}},
    [ACTION_ZOOM_IN] = {"zoom-in", "zoom in", {{'+', '='}}},
    [ACTION_ZOOM_OUT] = {"zoom-out", "zoom out", {{'-'}}},
    [ACTION_LEVELLER] = {"leveller", "wing leveller", {{'x'}}},
    [ACTION_COAST] = {"coast", "coast", {{' '}}},
    [ACTION_RESCUE] = {"rescue", "rescue", {{'r'}}},
    [ACTION_RESTART] = {"restart", "restart", {{KEYCODE_BACKSPACE}}},
    [ACTION_PAUSE] = {"pause", "pause", {{'p', KEYCODE_ESCAPE}}},
    [ACTION_HELP] = {"help", "help", {{'?'}}},
    [ACTION_QUIT] = {"quit", "quit", {{'q'}}},
    [ACTION_GHOST] = {"ghost", "ghosts on or off", {{'g'}}},
    [ACTION_SAVE] = {"save", "save the replay", {{'e'}}},
    [ACTION_WATCH] = {"watch", "watch the replay", {{'b'}}},
    [ACTION_FOLLOW] = {"follow", "follow next car", {{KEYCODE_TAB}}},
    [ACTION_VEHICLE] = {"vehicle", "next vehicle", {{'v'}}},
    [ACTION_TUNING] = {"tuning", "next tuning", {{'t'}}},
    [ACTION_FRICTION] = {"friction", "next friction", {{'f'}}},
    [ACTION_CLEAR] = {"clear", "clear trails", {{'c'}}},
    [ACTION_SELECT] = {"select", "select", {{KEYCODE_ENTER}}},
    [ACTION_YES] = {"yes", "yes", {{'y'}}},
    [ACTION_NO] = {"no", "no", {{'n'}}},
    [ACTION_REDRAW] = {"redraw", "redraw", {{CHORD_CTRL | 'l'}}},
    [ACTION_SUSPEND] = {"suspend", "suspend", {{CHORD_CTRL | 'z'}}},
    [ACTION_INTERRUPT] = {"interrupt", "quit at once", {{CHORD_CTRL | 'c'}}},
};

static const Keymap DEFAULTS;

const Binding *bindings_at(Action action)
{
    return &BINDINGS[action];
}

static bool drives(Action action)
{
    return (int)action < ACTION_HELD_COUNT;
}

bool bindings_flies(Action action)
{
    return action >= ACTION_THRUST_UP && action <= ACTION_LEVELLER;
}

/* These go by their place on the keyboard. */
static bool steers(Action action)
{
    return action <= ACTION_YAW_RIGHT;
}

bool bindings_clash(Action a, Action b)
{
    return !(drives(a) && bindings_flies(b)) && !(bindings_flies(a) && drives(b));
}

const KeySet *bindings_keys(const Keymap *keymap, Action action)
{
    return keymap->changed[action] ? &keymap->keys[action] : &BINDINGS[action].defaults;
}

Action bindings_owner(const Keymap *keymap, Chord chord, Action beside)
{
    for (int action = 0; action < ACTION_NONE && chord != 0; action++)
        for (int i = 0; i < BINDING_KEYS_MAX; i++)
            if (bindings_keys(keymap, (Action)action)->chords[i] == chord &&
                bindings_clash((Action)action, beside))
                return (Action)action;
    return ACTION_NONE;
}

static void take_away(Keymap *keymap, Chord chord, Action owner)
{
    const KeySet old = *bindings_keys(keymap, owner);
    keymap->keys[owner] = (KeySet){{0}};
    keymap->changed[owner] = true;
    for (int i = 0, kept = 0; i < BINDING_KEYS_MAX; i++)
        if (old.chords[i] != chord)
            keymap->keys[owner].chords[kept++] = old.chords[i];
}

void bindings_set(Keymap *keymap, Action action, KeySet keys)
{
    keymap->keys[action] = (KeySet){{0}};
    keymap->changed[action] = true;
    for (int i = 0, kept = 0; i < BINDING_KEYS_MAX; i++) {
        if (keys.chords[i] == 0 || bindings_owner(keymap, keys.chords[i], action) == action)
            continue;
        for (Action owner; (owner = bindings_owner(keymap, keys.chords[i], action)) != ACTION_NONE;)
            take_away(keymap, keys.chords[i], owner);
        keymap->keys[action].chords[kept++] = keys.chords[i];
    }
}

/* A release may carry other modifiers than its press did, and arrows drive with any. */
static bool is_bare(Key key)
{
    return key.stroke == STROKE_RELEASE || key.code >= KEYCODE_UP;
}

static Chord chord_of(Key key, uint32_t code)
{
    return code != 0 && key.ctrl && !is_bare(key) ? code | CHORD_CTRL : code;
}

/* With Num Lock on, the keypad's arrows send digits. 0 for any other key. */
static Chord keypad_arrow(Key key)
{
    static const Chord arrows[] = {
        ['8'] = KEYCODE_UP, ['2'] = KEYCODE_DOWN, ['4'] = KEYCODE_LEFT, ['6'] = KEYCODE_RIGHT};
    return key.code <= '8' && !key.ctrl ? arrows[key.code] : 0;
}

static Action action_beside(const Keymap *keymap, Key key, Action beside)
{
    if (key.alt && !is_bare(key))
        return ACTION_NONE;
    const Action by_place = bindings_owner(keymap, chord_of(key, key.base), beside);
    const Action by_letter = bindings_owner(keymap, chord_of(key, key.code), beside);
    if (by_letter != ACTION_NONE && key.guessed)
        return by_letter;
    if (by_letter == ACTION_NONE && by_place == ACTION_NONE)
        return bindings_owner(keymap, keypad_arrow(key), beside);
    /* Where either would steer, the place decides. So on a French keyboard, whose q steers, the
     * key in q's place quits. */
    const bool placed = steers(by_place) || steers(by_letter) || by_letter == ACTION_NONE;
    return by_place != ACTION_NONE && placed ? by_place : by_letter;
}

Action bindings_action(const Keymap *keymap, Key key)
{
    return action_beside(keymap, key, ACTION_THROTTLE);
}

Action bindings_air_action(const Keymap *keymap, Key key)
{
    return action_beside(keymap, key, ACTION_THRUST_UP);
}

Action bindings_menu_action(const Keymap *keymap, Key key)
{
    const Action action = bindings_action(keymap, key);
    const bool always =
        key.code >= KEYCODE_UP || key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE;
    return action == ACTION_NONE && always ? bindings_action(&DEFAULTS, key) : action;
}

Chord bindings_chord(Key key, Action action)
{
    const bool by_place = key.base != 0 && !key.guessed && (steers(action) || key.code >= 0x80);
    return chord_of(key, by_place ? key.base : key.code);
}

bool bindings_repeats(Action action)
{
    return drives(action);
}

KeyName bindings_names(const KeySet *keys)
{
    KeyName names = {""};
    for (int i = 0; i < BINDING_KEYS_MAX && keys->chords[i] != 0; i++) {
        const size_t used = strlen(names.text);
        (void)snprintf(names.text + used, sizeof names.text - used, "%s%.14s", i > 0 ? " " : "",
                       keyname_of(keys->chords[i]).text);
    }
    return names;
}
