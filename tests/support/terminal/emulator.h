/* A model of a terminal: it reads a program's output, keeps the modes, and answers queries. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_EMULATOR_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_EMULATOR_H

#include "support/terminal/display.h"

enum { EMULATOR_MODES = 10000, EMULATOR_FLAGS_MAX = 16 };
enum { MODE_CURSOR_KEYS = 1, MODE_WRAP = 7, MODE_CURSOR = 25, MODE_FOCUS = 1004 };
enum { MODE_MOUSE_MOVES = 1003, MODE_MOUSE_SGR = 1006, MODE_ALTERNATE = 1049, MODE_WIN32 = 9001 };

/* All false is much like xterm, but for the rows that scroll in, which are plain as in kitty. */
typedef struct {
    bool mute;             /* it answers no query */
    bool kitty;            /* it has the kitty keyboard protocol */
    bool win32;            /* it has win32-input-mode */
    bool erases_plain;     /* no new blank takes the pen's background, as in screen */
    bool shifts_plain;     /* those of ICH and DCH do not, as in Konsole */
    bool scrolls_coloured; /* rows that scroll in do, as in xterm */
    bool lacks_repeat;     /* it ignores REP, as mosh does */
} EmulatorKind;

typedef enum { READ_TEXT, READ_ESCAPE, READ_CHARSET, READ_CSI, READ_STRING } EmulatorState;

typedef struct {
    int flags[EMULATOR_FLAGS_MAX];
    int depth;
} KittyStack;

typedef struct {
    EmulatorKind kind;
    Display display;
    bool modes[EMULATOR_MODES]; /* private modes, by number */
    KittyStack kitty[2];        /* one for each screen */
    Buffer answers;             /* for the caller to take */
    int unknown;                /* sequences that the model does not have */
    EmulatorState state;
    Csi csi;
    char utf8[5];
    int utf8_size;
} Emulator;

void emulator_start(Emulator *emulator, EmulatorKind kind, int columns, int rows);
void emulator_feed(Emulator *emulator, const char *bytes, size_t size);
void emulator_free(Emulator *emulator);

/* The kitty keyboard flags now in force. */
int emulator_kitty_flags(const Emulator *emulator);

/* The first thing that differs from a fresh terminal, apart from its text; NULL if nothing does.
 * The next call overwrites it. */
const char *emulator_leftover(const Emulator *emulator);

#endif
