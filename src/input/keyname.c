#include "input/keyname.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"
#include "input/layouts.h"

/* Where a key has two names, the first is the one shown. */
static const struct {
    uint32_t code;
    const char *name;
} NAMED[] = {
    {KEYCODE_UP, "Up"},
    {KEYCODE_DOWN, "Down"},
    {KEYCODE_LEFT, "Left"},
    {KEYCODE_RIGHT, "Right"},
    {KEYCODE_ENTER, "Enter"},
    {KEYCODE_ENTER, "Return"},
    {KEYCODE_ESCAPE, "Esc"},
    {KEYCODE_ESCAPE, "Escape"},
    {KEYCODE_TAB, "Tab"},
    {KEYCODE_BACKSPACE, "Backspace"},
    {' ', "Space"},
    {',', "Comma"},
    {KEYCODE_DELETE, "Delete"},
};

KeyName keyname_of(Chord chord)
{
    const bool ctrl = (chord & CHORD_CTRL) != 0;
    const uint32_t code = chord % CHORD_CTRL;
    char letter[TEXT_UTF8_MAX + 1] = "?";
    if (code < KEYCODE_PAST_UNICODE && text_is_printable(code))
        text_encode(ctrl && code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code, letter);
    const char *name = letter;
    for (int i = COUNT_OF(NAMED) - 1; i >= 0; i--)
        if (NAMED[i].code == code)
            name = NAMED[i].name;
    KeyName result;
    (void)snprintf(result.text, sizeof result.text, "%s%s", ctrl ? "Ctrl-" : "", name);
    return result;
}

static size_t ctrl_prefix(const char *name)
{
    char start[sizeof "ctrl"];
    text_copy_printable(start, sizeof start, name);
    if (text_same(start, "ctrl") && (name[4] == '-' || name[4] == '+'))
        return sizeof start;
    return name[0] == '^' && name[1] != '\0';
}

bool keyname_read(const char *name, Chord *chord, Error *error)
{
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        *chord = NAMED[i].code;
        if (text_same(name, NAMED[i].name))
            return true;
    }
    const size_t prefix = ctrl_prefix(name);
    const char *at = name + prefix;
    const uint32_t code = *at != '\0' ? layouts_lower(text_next(&at)) : 0;
    if (*at != '\0' || code == TEXT_REPLACEMENT || !text_is_printable(code))
        return FAIL(error,
                    "unknown key '%.40s'; give one character, Ctrl and a letter, or Up, Down, "
                    "Left, Right, Space, Enter, Esc, Tab, Backspace or Comma",
                    name);
    /* These send the bytes of Backspace, Tab and Enter, or stop and start the terminal. */
    if (prefix > 0 && (code < 'a' || code > 'z' || strchr("hijmqs", (int)code) != NULL))
        return FAIL(error, "%.40s is not a key that every terminal passes on", name);
    *chord = prefix > 0 ? code | CHORD_CTRL : code;
    return true;
}

bool keyname_check(Chord chord, Error *error)
{
    const KeyName name = keyname_of(chord);
    if (strcmp(name.text, "?") == 0 && chord != '?')
        return FAIL(error, "That key has no name to be saved by");
    return keyname_read(name.text, &chord, error);
}
