/* What the terminal can tell the game. */
#ifndef HAIRPIN_INPUT_EVENT_H
#define HAIRPIN_INPUT_EVENT_H

#include <stdbool.h>
#include <stdint.h>

/* A key is a Unicode character, with letters in lower case, or one of these. */
enum {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_PAST_UNICODE = 0x110000, /* codes from here on are not characters */
    KEYCODE_UP = KEYCODE_PAST_UNICODE,
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_DELETE,
};

typedef enum {
    STROKE_TYPED, /* a press or a repeat, from a terminal that will not report the release */
    STROKE_PRESS,
    STROKE_REPEAT,
    STROKE_RELEASE,
} Stroke;

typedef struct {
    uint32_t code;
    uint32_t base; /* the key in the same place on a US keyboard, or 0 if that is not known */
    Stroke stroke;
    bool ctrl, alt;
    bool guessed;  /* `base` comes from a table of layouts, and not from the terminal */
    uint32_t text; /* the character as it was typed, in its own case */
} Key;

/* What names a key from its press to its release. */
static inline uint32_t key_place(Key key)
{
    return key.base != 0 ? key.base : key.code;
}

typedef enum { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT, BUTTON_NONE } Button;

typedef struct {
    int column, row; /* from 0 */
    Button button;   /* BUTTON_NONE in a release means every button */
    bool pressed, released;
    int wheel; /* 1 away from the hand, -1 toward it; then nothing else holds */
} Pointer;

typedef enum {
    INPUT_KEY,
    INPUT_POINTER,
    INPUT_FOCUS_IN,
    INPUT_FOCUS_OUT,
    INPUT_CURSOR_REPORT,     /* answers CSI 6 n */
    INPUT_DEVICE_ATTRIBUTES, /* answers CSI c */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;
    Pointer pointer;
} Input;

#endif
