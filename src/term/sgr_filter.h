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

/* For what is written without curses: adds what sets a rendition, or as much of it as blanks need.
 */
void sgr_filter_set(SgrFilter *filter, Rendition rendition, bool blank, Buffer *out);

/* Roughly the bytes that this would take. */
static inline int sgr_filter_cost(const SgrFilter *filter, Rendition rendition, bool blank)
{
    enum { FRAMING = 2, BASIC = 3, EXTENDED = 9, STYLE = 3, BASIC_COUNT = 8 };
    const Rendition *const actual = &filter->actual;
    int cost = rendition.reverse != actual->reverse ? STYLE : 0;
    if (rendition.bg != actual->bg)
        cost += rendition.bg > BASIC_COUNT ? EXTENDED : BASIC;
    if (!blank && rendition.fg != actual->fg)
        cost += rendition.fg > BASIC_COUNT ? EXTENDED : BASIC;
    if (!blank && rendition.bold != actual->bold)
        cost += STYLE;
    return cost > 0 ? cost + FRAMING : 0;
}

#endif
