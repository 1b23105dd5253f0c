#include "input/bindings.h"

#include <stdio.h>

#include "base/scalar.h"
#include "base/text.h"

static const Binding BINDINGS[ACTION_NONE] = {
    [ACTION_THROTTLE] = {"throttle", USE_BOTH, {KEYCODE_UP, 'w', 'k'}, false},
    [ACTION_BRAKE] = {"brake", USE_BOTH, {KEYCODE_DOWN, 's', 'j'}, false},
    [ACTION_LEFT] = {"steer left", USE_BOTH, {KEYCODE_LEFT, 'a', 'h'}, false},
    [ACTION_RIGHT] = {"steer right", USE_BOTH, {KEYCODE_RIGHT, 'd', 'l'}, false},
    [ACTION_COAST] = {"coast", USE_BOTH, {' '}, false},
    [ACTION_RESCUE] = {"rescue", USE_RACE, {'r'}, false},
    [ACTION_RESTART] = {"restart", USE_BOTH, {KEYCODE_BACKSPACE}, false},
    [ACTION_PAUSE] = {"pause", USE_BOTH, {'p', KEYCODE_ESCAPE}, false},
    [ACTION_HELP] = {"help", USE_ELSEWHERE, {'?'}, false},
    [ACTION_QUIT] = {"quit", USE_BOTH, {'q'}, false},
    [ACTION_VEHICLE] = {"next vehicle", USE_DRIVE, {'v'}, false},
    [ACTION_TUNING] = {"next tuning", USE_DRIVE, {'t'}, false},
    [ACTION_FRICTION] = {"next friction", USE_DRIVE, {'f'}, false},
    [ACTION_CLEAR] = {"clear trails", USE_DRIVE, {'c'}, false},
    [ACTION_SELECT] = {"select", USE_ELSEWHERE, {KEYCODE_ENTER}, false},
    [ACTION_YES] = {"yes", USE_ELSEWHERE, {'y'}, false},
    [ACTION_NO] = {"no", USE_ELSEWHERE, {'n'}, false},
    [ACTION_REDRAW] = {"redraw", USE_RACE, {'l'}, true},
    [ACTION_SUSPEND] = {"suspend", USE_ELSEWHERE, {'z'}, true},
    [ACTION_INTERRUPT] = {"quit at once", USE_ELSEWHERE, {'c'}, true},
};

const Binding *bindings_at(Action action)
{
    return &BINDINGS[action];
}

static Action find(uint32_t code, bool ctrl)
{
    for (int action = 0; action < ACTION_NONE && code != 0; action++)
        for (int i = 0; i < BINDING_KEYS_MAX; i++)
            if (BINDINGS[action].keys[i] == code && BINDINGS[action].ctrl == ctrl)
                return (Action)action;
    return ACTION_NONE;
}

Action bindings_action(Key key)
{
    /* A release may carry other modifiers than its press did, and arrows drive with any. */
    const bool bare = key.stroke == STROKE_RELEASE || key.code >= KEYCODE_UP;
    if (key.alt && !bare)
        return ACTION_NONE;
    const Action by_place = find(key.base, key.ctrl && !bare);
    const Action by_letter = find(key.code, key.ctrl && !bare);
    /* Where either would drive, the place decides. So on a French keyboard, whose q steers, the
     * key in q's place quits. */
    const bool drives = (int)by_place < ACTION_HELD_COUNT || (int)by_letter < ACTION_HELD_COUNT;
    return by_place != ACTION_NONE && (drives || by_letter == ACTION_NONE) ? by_place : by_letter;
}

bool bindings_repeats(Action action)
{
    return (int)action < ACTION_HELD_COUNT;
}

KeyName bindings_key_name(uint32_t code, bool ctrl)
{
    static const struct {
        uint32_t code;
        const char *name;
    } named[] = {
        {KEYCODE_UP, "Up"},       {KEYCODE_DOWN, "Down"},           {KEYCODE_LEFT, "Left"},
        {KEYCODE_RIGHT, "Right"}, {KEYCODE_ENTER, "Enter"},         {KEYCODE_ESCAPE, "Esc"},
        {KEYCODE_TAB, "Tab"},     {KEYCODE_BACKSPACE, "Backspace"}, {' ', "Space"},
    };
    char letter[TEXT_UTF8_MAX + 1] = "?";
    if (code < KEYCODE_UP && text_is_printable(code))
        text_encode(ctrl && code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code, letter);
    const char *name = letter;
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == code)
            name = named[i].name;
    KeyName result;
    (void)snprintf(result.text, sizeof result.text, "%s%s", ctrl ? "Ctrl-" : "", name);
    return result;
}
