#include "support/terminal/keystroke.h"

#include <ctype.h>
#include <stdio.h>

enum { KITTY_MOTIONS = 2, KITTY_ALL_KEYS = 8 };

static Keystroke kitty(int code, bool ctrl, KeyMotion motion)
{
    const bool arrow = code >= ARROW_UP;
    Keystroke stroke;
    (void)snprintf(stroke.text, sizeof stroke.text, "\033[%d;%d:%d%c", arrow ? 1 : code,
                   ctrl ? 5 : 1, (int)motion, arrow ? 'A' + code - ARROW_UP : 'u');
    return stroke;
}

static Keystroke win32(int code, bool ctrl, KeyMotion motion)
{
    enum { LEFT_CTRL = 8 };
    static const int arrows[] = {0x26, 0x28, 0x27, 0x25};
    const bool arrow = code >= ARROW_UP;
    const int character = code == BACKSPACE ? '\b' : code;
    Keystroke stroke;
    (void)snprintf(stroke.text, sizeof stroke.text, "\033[%d;0;%d;%d;%d;1_",
                   arrow ? arrows[code - ARROW_UP] : toupper(character),
                   arrow ? 0 : character & (ctrl ? 0x1f : 0x7f), motion != KEY_GOES_UP,
                   ctrl ? LEFT_CTRL : 0);
    return stroke;
}

Keystroke keystroke_encode(const Emulator *emulator, int key, KeyMotion motion)
{
    const int wanted = KITTY_MOTIONS | KITTY_ALL_KEYS;
    const int code = key & ~WITH_CTRL;
    const bool ctrl = code != key;
    if ((emulator_kitty_flags(emulator) & wanted) == wanted)
        return kitty(code, ctrl, motion);
    if (emulator->kind.win32 && emulator->modes[MODE_WIN32])
        return win32(code, ctrl, motion);
    if (motion == KEY_GOES_UP)
        return (Keystroke){""};
    if (code < ARROW_UP)
        return (Keystroke){{(char)(ctrl ? code & 0x1f : code)}};
    return (Keystroke){
        {'\033', emulator->modes[MODE_CURSOR_KEYS] ? 'O' : '[', (char)('A' + code - ARROW_UP)}};
}
