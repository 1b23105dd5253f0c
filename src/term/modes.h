/* The sequences that switch the terminal into the game and back out of it. */
#ifndef HAIRPIN_TERM_MODES_H
#define HAIRPIN_TERM_MODES_H

#include "term/terminfo.h"

#define MODES_STATUS_QUERY "\033[6n"
#define MODES_FENCE_QUERY "\033[c"
#define MODES_FRAME_BEGIN "\033[?2026h"
#define MODES_FRAME_END "\033[?2026l"
#define MODES_WIN32_INPUT "\033[?9001h"

typedef struct {
    bool ansi;
    bool releases; /* ask for key releases */
    bool mouse;
} Modes;

/* On an ANSI terminal this begins with a status query, and ends with a fence. */
void modes_greeting(Modes modes, Buffer *out);

/* On an ANSI terminal this ends with a fence. */
void modes_farewell(Modes modes, Buffer *out);

#endif
