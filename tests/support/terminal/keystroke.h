/* The bytes that a modelled terminal sends for a key, in whichever protocol is switched on. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_KEYSTROKE_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_KEYSTROKE_H

#include "support/terminal/emulator.h"

/* A key is an ASCII character or an arrow. WITH_CTRL may be added to a small letter. */
enum { ARROW_UP = 0x100, ARROW_DOWN, ARROW_RIGHT, ARROW_LEFT, WITH_CTRL = 0x200 };
enum { ENTER = '\r', BACKSPACE = 0x7f };

typedef enum { KEY_GOES_DOWN = 1, KEY_REPEATS, KEY_GOES_UP } KeyMotion;

typedef struct {
    char text[48];
} Keystroke;

/* Empty where the terminal sends nothing. */
Keystroke keystroke_encode(const Emulator *emulator, int key, KeyMotion motion);

#endif
