/* Shortens what curses writes. It sets both colours at every change and resets them after every
 * frame; this sends a colour or a style only when something is about to be drawn with it.
 * It also spells out REP, which xterm's description promises for terminals that lack it, such as
 * mosh. */
#ifndef HAIRPIN_TERM_SGR_FILTER_H
#define HAIRPIN_TERM_SGR_FILTER_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/text.h"

typedef struct {
    int fg, bg; /* 0 for the terminal's own, or else one more than the colour */
    bool bold, reverse;
} Rendition;

/* Starts zeroed, for a terminal that has just been reset. */
typedef struct {
    Rendition wanted, actual;
    char last[TEXT_UTF8_MAX]; /* the character that REP would repeat */
    size_t last_size;
} SgrFilter;

/* Takes whole ECMA-48 sequences, and adds what does the same to `out`. */
void sgr_filter_run(SgrFilter *filter, const char *bytes, size_t size, Buffer *out);

#endif
