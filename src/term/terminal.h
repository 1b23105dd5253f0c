/* The terminal as the game sees it: inputs come in, and canvases go out as the link allows. */
#ifndef HAIRPIN_TERM_TERMINAL_H
#define HAIRPIN_TERM_TERMINAL_H

#include "gfx/canvas.h"
#include "input/decoder.h"
#include "term/terminfo.h"
#include "term/tty.h"

typedef struct Terminal Terminal;

typedef struct {
    GlyphChoice glyphs;
    ColourChoice colour;
    int frames_per_second;
    int kbit;        /* 0 for no cap */
    int budget_kbit; /* for a link that cannot be measured; 0 for the default */
    bool timers_only;
    bool mouse;
    bool full_detail; /* no tolerance, however slow the link */
    bool captive;     /* there is no shell to suspend to */
    double heartbeat; /* a terminal that is silent for so many seconds is asked; 0 for never */
} TerminalSettings;

typedef enum {
    NEWS_NONE,
    NEWS_INPUT,
    NEWS_REDRAW,  /* the size changed, the screen was lost, or a still picture can be sharper */
    NEWS_RESUMED, /* after a suspend */
    NEWS_ENDED,   /* a signal asked for the end, or the terminal has gone */
} News;

typedef struct {
    Protocol protocol;
    bool asking; /* whether it reports key releases, and the answer may yet come */
    bool answers;
    double round_trip, latest_trip; /* seconds */
    double rate;                    /* bytes a second that frames are paced to; 0 if not known */
    bool budgeted;                  /* that rate is a budget, and not the link's */
    double silence;                 /* seconds since a terminal that answers sent anything */
    bool stalled;                   /* nothing has got through for a while */
} TerminalStatus;

/* Checks that the terminal can be played on, but leaves it alone. NULL on failure. */
Terminal *terminal_open(TerminalSettings settings, Error *error);

/* Takes the screen over. */
bool terminal_enter(Terminal *terminal, Error *error);

/* Takes on any change of glyphs, colour, frame cap, budget or mouse. */
void terminal_configure(Terminal *terminal, TerminalSettings settings);

/* Sleeps until a deadline on clock_now, until there may be news, or until `other` can be read.
 * That descriptor may be -1. */
void terminal_wait(Terminal *terminal, double deadline, int other);

/* The next piece of news, without blocking. */
News terminal_news(Terminal *terminal, double now, Input *input);

/* Whether the link has room for a frame. If so, sizes the canvas and blanks it. */
bool terminal_begin_frame(Terminal *terminal, Canvas *canvas, double now);
void terminal_send_frame(Terminal *terminal, const Canvas *canvas, double now);

/* Rings the bell, if the terminal has one. */
void terminal_bell(Terminal *terminal);

void terminal_redraw(Terminal *terminal);
/* What the terminal can show. The next frame will have this look. */
Look terminal_look(const Terminal *terminal);
TtySize terminal_size(const Terminal *terminal);
TerminalStatus terminal_status(const Terminal *terminal, double now);

/* Restores the terminal. Returns the signal that ended the game, or 0. */
int terminal_close(Terminal *terminal);

#endif
