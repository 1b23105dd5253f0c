#include "input/bindings.h"

#include <stdio.h>
#include <string.h>

enum { TIMED = USE_RACE | USE_TRIAL };

static const Binding BINDINGS[ACTION_NONE] = {
    [ACTION_THROTTLE] = {"throttle", "throttle", "faster", USE_DRIVING, {{KEYCODE_UP, 'w', 'k'}}},
    [ACTION_BRAKE] = {"brake", "brake", "slower", USE_DRIVING, {{KEYCODE_DOWN, 's', 'j'}}},
    [ACTION_LEFT] = {"left", "steer left", "seek back", USE_DRIVING, {{KEYCODE_LEFT, 'a', 'h'}}},
    [ACTION_RIGHT] = {"right", "steer right", "seek on", USE_DRIVING, {{KEYCODE_RIGHT, 'd', 'l'}}},
    [ACTION_COAST] = {"coast", "coast", "pause or play", USE_DRIVING, {{' '}}},
    [ACTION_RESCUE] = {"rescue", "rescue", NULL, TIMED, {{'r'}}},
    [ACTION_RESTART] = {"restart", "restart", "from the start", USE_DRIVING, {{KEYCODE_BACKSPACE}}},
    [ACTION_PAUSE] = {"pause", "pause", "pause or play", USE_DRIVING, {{'p', KEYCODE_ESCAPE}}},
    [ACTION_HELP] = {"help", "help", NULL, USE_ELSEWHERE, {{'?'}}},
    [ACTION_QUIT] = {"quit", "quit", "quit", USE_DRIVING, {{'q'}}},
    [ACTION_GHOST] = {"ghost", "ghosts on or off", NULL, USE_TRIAL, {{'g'}}},
    [ACTION_SAVE] = {"save", "save the replay", NULL, USE_ELSEWHERE, {{'e'}}},
    [ACTION_WATCH] = {"watch", "watch the replay", NULL, USE_ELSEWHERE, {{'b'}}},
    [ACTION_FOLLOW] =
        {"follow", "follow next car", "follow next car", USE_ELSEWHERE, {{KEYCODE_TAB}}},
    [ACTION_VEHICLE] = {"vehicle", "next vehicle", NULL, USE_DRIVE, {{'v'}}},
    [ACTION_TUNING] = {"tuning", "next tuning", NULL, USE_DRIVE, {{'t'}}},
    [ACTION_FRICTION] = {"friction", "next friction", NULL, USE_DRIVE, {{'f'}}},
    [ACTION_CLEAR] = {"clear", "clear trails", NULL, USE_DRIVE, {{'c'}}},
    [ACTION_SELECT] = {"select", "select", NULL, USE_ELSEWHERE, {{KEYCODE_ENTER}}},
    [ACTION_YES] = {"yes", "yes", NULL, USE_ELSEWHERE, {{'y'}}},
    [ACTION_NO] = {"no", "no", NULL, USE_ELSEWHERE, {{'n'}}},
    [ACTION_REDRAW] = {"redraw", "redraw", NULL, TIMED, {{CHORD_CTRL | 'l'}}},
    [ACTION_SUSPEND] = {"suspend", "suspend", NULL, USE_ELSEWHERE, {{CHORD_CTRL | 'z'}}},
    [ACTION_INTERRUPT] = {"interrupt", "quit at once", NULL, USE_ELSEWHERE, {{CHORD_CTRL | 'c'}}},
};

static const Keymap DEFAULTS;

const Binding *bindings_at(Action action)
{
    return &BINDINGS[action];
}

const KeySet *bindings_keys(const Keymap *keymap, Action action)
{
    return keymap->changed[action] ? &keymap->keys[action] : &BINDINGS[action].defaults;
}

Action bindings_owner(const Keymap *keymap, Chord chord)
{
    for (int action = 0; action < ACTION_NONE && chord != 0; action++)
        for (int i = 0; i < BINDING_KEYS_MAX; i++)
            if (bindings_keys(keymap, (Action)action)->chords[i] == chord)
                return (Action)action;
    return ACTION_NONE;
}

static void take_away(Keymap *keymap, Chord chord)
{
    const Action owner = bindings_owner(keymap, chord);
    if (owner == ACTION_NONE)
        return;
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
        if (keys.chords[i] == 0 || bindings_owner(keymap, keys.chords[i]) == action)
            continue;
        take_away(keymap, keys.chords[i]);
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

Action bindings_action(const Keymap *keymap, Key key)
{
    if (key.alt && !is_bare(key))
        return ACTION_NONE;
    const Action by_place = bindings_owner(keymap, chord_of(key, key.base));
    const Action by_letter = bindings_owner(keymap, chord_of(key, key.code));
    /* Where either would drive, the place decides. So on a French keyboard, whose q steers, the
     * key in q's place quits. */
    const bool drives = (int)by_place < ACTION_HELD_COUNT || (int)by_letter < ACTION_HELD_COUNT;
    return by_place != ACTION_NONE && (drives || by_letter == ACTION_NONE) ? by_place : by_letter;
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
    const bool by_place = key.base != 0 && ((int)action < ACTION_HELD_COUNT || key.code >= 0x80);
    return chord_of(key, by_place ? key.base : key.code);
}

bool bindings_repeats(Action action)
{
    return (int)action < ACTION_HELD_COUNT;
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
