#include "input/bindings.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"

static const Binding BINDINGS[ACTION_COUNT] = {
    [ACTION_THROTTLE] = {"throttle",
                         "throttle",
                         {{KEYCODE_UP, 'w', 'k'}},
                         .kind = ACTION_KIND_DRIVING,
                         .menu = MENU_UP},
    [ACTION_BRAKE] = {"brake",
                      "brake",
                      {{KEYCODE_DOWN, 's', 'j'}},
                      .kind = ACTION_KIND_DRIVING,
                      .menu = MENU_DOWN},
    [ACTION_LEFT] = {"left",
                     "steer left",
                     {{KEYCODE_LEFT, 'a', 'h'}},
                     .kind = ACTION_KIND_DRIVING,
                     .menu = MENU_LEFT},
    [ACTION_RIGHT] = {"right",
                      "steer right",
                      {{KEYCODE_RIGHT, 'd', 'l'}},
                      .kind = ACTION_KIND_DRIVING,
                      .menu = MENU_RIGHT},
    [ACTION_DRIFT] = {"drift", "drift", {{'z', 'm'}}, .kind = ACTION_KIND_STUNT},
    [ACTION_BOOST] = {"boost", "boost", {{'x', ','}}, .kind = ACTION_KIND_STUNT},
    [ACTION_THRUST_UP] = {"thrust-up", "more thrust", {{'w'}}, .kind = ACTION_KIND_STICK},
    [ACTION_THRUST_DOWN] = {"thrust-down", "less thrust", {{'s'}}, .kind = ACTION_KIND_STICK},
    [ACTION_PITCH_UP] = {"pitch-up", "nose up", {{KEYCODE_UP, 'k'}}, .kind = ACTION_KIND_STICK},
    [ACTION_PITCH_DOWN] = {"pitch-down",
                           "nose down",
                           {{KEYCODE_DOWN, 'j'}},
                           .kind = ACTION_KIND_STICK},
    [ACTION_ROLL_LEFT] = {"roll-left",
                          "bank left",
                          {{KEYCODE_LEFT, 'h'}},
                          .kind = ACTION_KIND_STICK},
    [ACTION_ROLL_RIGHT] = {"roll-right",
                           "bank right",
                           {{KEYCODE_RIGHT, 'l'}},
                           .kind = ACTION_KIND_STICK},
    [ACTION_YAW_LEFT] = {"yaw-left", "yaw left", {{'a'}}, .kind = ACTION_KIND_STICK},
    [ACTION_YAW_RIGHT] = {"yaw-right", "yaw right", {{'d'}}, .kind = ACTION_KIND_STICK},
    [ACTION_ZOOM_IN] = {"zoom-in", "zoom in", {{'+', '='}}, .kind = ACTION_KIND_COCKPIT},
    [ACTION_ZOOM_OUT] = {"zoom-out", "zoom out", {{'-'}}, .kind = ACTION_KIND_COCKPIT},
    [ACTION_LEVELLER] = {"leveller", "wing leveller", {{'x'}}, .kind = ACTION_KIND_COCKPIT},
    [ACTION_COAST] = {"coast", "coast", {{' '}}, .kind = ACTION_KIND_GENERAL},
    [ACTION_RESCUE] = {"rescue", "rescue", {{'r'}}, .kind = ACTION_KIND_GENERAL},
    [ACTION_RESTART] = {"restart", "restart", {{KEYCODE_BACKSPACE}}, .menu = MENU_RESET},
    [ACTION_PAUSE] = {"pause", "pause", {{'p', KEYCODE_ESCAPE}}, .menu = MENU_BACK},
    [ACTION_HELP] = {"help", "help", {{'?'}}, .menu = MENU_HELP},
    [ACTION_QUIT] = {"quit", "quit", {{'q'}}, .menu = MENU_QUIT},
    [ACTION_VIEW] = {"view", "change the view", {{'i'}}, .kind = ACTION_KIND_GENERAL},
    [ACTION_GHOST] = {"ghost", "ghosts on or off", {{'g'}}, .menu = MENU_GHOST},
    [ACTION_SAVE] = {"save", "save the replay", {{'e'}}, .menu = MENU_SAVE},
    [ACTION_WATCH] = {"watch", "watch the replay", {{'b'}}, .menu = MENU_WATCH},
    [ACTION_FOLLOW] = {"follow", "follow next car", {{KEYCODE_TAB}}, .kind = ACTION_KIND_GENERAL},
    [ACTION_VEHICLE] = {"vehicle", "next vehicle", {{'v'}}, .kind = ACTION_KIND_GENERAL},
    [ACTION_TUNING] = {"tuning", "next tuning", {{'t'}}, .kind = ACTION_KIND_GENERAL},
    [ACTION_FRICTION] = {"friction", "next friction", {{'f'}}, .kind = ACTION_KIND_GENERAL},
    [ACTION_CLEAR] = {"clear", "clear trails", {{'c'}}, .menu = MENU_DELETE},
    [ACTION_ITEM] = {"item", "use an item", {{'c', '.'}}, .kind = ACTION_KIND_STUNT},
    [ACTION_PLAYGROUND] = {"playground",
                           "playground on or off",
                           {{'o'}},
                           .kind = ACTION_KIND_GENERAL},
    [ACTION_CHAT] = {"chat", "chat", {{'t'}}, .kind = ACTION_KIND_CHAT},
    [ACTION_MUTE] = {"mute", "mute the chat", {{'m'}}, .kind = ACTION_KIND_CHAT},
    [ACTION_SELECT] = {"select", "select", {{KEYCODE_ENTER}}, .menu = MENU_SELECT},
    [ACTION_YES] = {"yes", "yes", {{'y'}}, .menu = MENU_YES},
    [ACTION_NO] = {"no", "no", {{'n'}}, .menu = MENU_NO},
    [ACTION_REDRAW] = {"redraw", "redraw", {{CHORD_CTRL | 'l'}}, .kind = ACTION_KIND_GENERAL},
    [ACTION_SUSPEND] = {"suspend", "suspend", {{CHORD_CTRL | 'z'}}, .kind = ACTION_KIND_TERMINAL},
    [ACTION_INTERRUPT] = {"interrupt",
                          "quit at once",
                          {{CHORD_CTRL | 'c'}},
                          .kind = ACTION_KIND_TERMINAL},
};

static const Keymap DEFAULTS;

const Binding *bindings_at(Action action)
{
    return &BINDINGS[action];
}

Action bindings_rebindable(int index)
{
    for (int action = 0; action < ACTION_COUNT; action++)
        if (BINDINGS[action].kind != ACTION_KIND_TERMINAL && index-- == 0)
            return (Action)action;
    return ACTION_NONE;
}

Action bindings_for_control(Control control)
{
    static const Action actions[CONTROL_COUNT] = {[CONTROL_THROTTLE] = ACTION_THROTTLE,
                                                  [CONTROL_BRAKE] = ACTION_BRAKE,
                                                  [CONTROL_LEFT] = ACTION_LEFT,
                                                  [CONTROL_RIGHT] = ACTION_RIGHT};
    return actions[control];
}

Control bindings_control(Action action)
{
    for (int control = 0; control < CONTROL_COUNT; control++)
        if (bindings_for_control((Control)control) == action)
            return (Control)control;
    return CONTROL_NONE;
}

Action bindings_for_menu(MenuAction menu)
{
    for (int action = 0; action < ACTION_COUNT; action++)
        if (BINDINGS[action].menu == menu)
            return (Action)action;
    return ACTION_NONE;
}

static bool is_kind(Action action, ActionKind kind)
{
    return action != ACTION_NONE && BINDINGS[action].kind == kind;
}

static bool drives(Action action)
{
    return is_kind(action, ACTION_KIND_DRIVING);
}

bool bindings_is_stunt(Action action)
{
    return is_kind(action, ACTION_KIND_STUNT);
}

bool bindings_gives_way(Action action)
{
    return bindings_is_stunt(action) || action == ACTION_PLAYGROUND || action == ACTION_VIEW ||
           is_kind(action, ACTION_KIND_CHAT);
}

static bool is_grounded(Action action)
{
    return drives(action) || bindings_is_stunt(action);
}

bool bindings_flies(Action action)
{
    return is_kind(action, ACTION_KIND_STICK) || is_kind(action, ACTION_KIND_COCKPIT);
}

/* Whether an action is bound by its key's place on the keyboard, and not by its letter. */
static bool steers(Action action)
{
    return drives(action) || is_kind(action, ACTION_KIND_STICK);
}

static bool is_used_beside_chat(Action action)
{
    return action == ACTION_NONE || BINDINGS[action].menu != MENU_NONE ||
           is_kind(action, ACTION_KIND_CHAT) || is_kind(action, ACTION_KIND_TERMINAL) ||
           action == ACTION_FOLLOW || action == ACTION_VIEW || action == ACTION_REDRAW;
}

bool bindings_clash(Action a, Action b)
{
    if (is_kind(a, ACTION_KIND_CHAT) || is_kind(b, ACTION_KIND_CHAT))
        return is_used_beside_chat(a) && is_used_beside_chat(b);
    if ((a == ACTION_ITEM && b == ACTION_CLEAR) || (a == ACTION_CLEAR && b == ACTION_ITEM))
        return false;
    return !(is_grounded(a) && bindings_flies(b)) && !(bindings_flies(a) && is_grounded(b));
}

const KeySet *bindings_keys(const Keymap *keymap, Action action)
{
    return keymap->changed[action] ? &keymap->keys[action] : &BINDINGS[action].defaults;
}

Action bindings_owner(const Keymap *keymap, Chord chord, Action beside)
{
    for (int action = 0; action < ACTION_COUNT && chord != 0; action++)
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

Chord bindings_spare(const Keymap *keymap, Action action)
{
    for (const char *at = "wasdzumoi135790bcefghjklnpqrtvxy"; *at != '\0'; at++)
        if (bindings_owner(keymap, (Chord)*at, action) == ACTION_NONE)
            return (Chord)*at;
    return 0;
}

void bindings_set_or_spare(Keymap *keymap, Action action, KeySet wanted)
{
    KeySet *const keys = &keymap->keys[action];
    *keys = (KeySet){{0}};
    keymap->changed[action] = true;
    for (int i = 0; i < BINDING_KEYS_MAX; i++)
        if (bindings_owner(keymap, wanted.chords[i], action) == ACTION_NONE)
            keys->chords[i] = wanted.chords[i];
    for (int i = 0; i < BINDING_KEYS_MAX; i++)
        if (keys->chords[i] != wanted.chords[i])
            keys->chords[i] = bindings_spare(keymap, action);
    bindings_set(keymap, action, *keys);
}

/* A release may carry other modifiers than its press did, and arrows drive with any. */
static bool is_bare(Key key)
{
    return key.stroke == STROKE_RELEASE || key.code >= KEYCODE_PAST_UNICODE;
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

Action bindings_pad_action(const Keymap *keymap, Key key)
{
    const Action action = bindings_action(keymap, key);
    const bool shared =
        action == ACTION_CLEAR && action_beside(keymap, key, ACTION_ITEM) == ACTION_ITEM;
    return shared ? ACTION_ITEM : action;
}

Action bindings_air_action(const Keymap *keymap, Key key)
{
    return action_beside(keymap, key, ACTION_THRUST_UP);
}

Action bindings_action_or_default(const Keymap *keymap, Key key)
{
    const Action action = bindings_action(keymap, key);
    const bool always =
        key.code >= KEYCODE_PAST_UNICODE || key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE;
    return action == ACTION_NONE && always ? bindings_action(&DEFAULTS, key) : action;
}

Action bindings_chat_action(const Keymap *keymap, Key key)
{
    const Action action = action_beside(keymap, key, ACTION_CHAT);
    return is_kind(action, ACTION_KIND_CHAT) ? action : bindings_action_or_default(keymap, key);
}

Chord bindings_chord(Key key, Action action)
{
    const bool by_place = key.base != 0 && !key.guessed && (steers(action) || key.code >= 0x80);
    return chord_of(key, by_place ? key.base : key.code);
}

bool bindings_fires(Key key, Action action)
{
    return key.stroke != STROKE_REPEAT || drives(action);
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
