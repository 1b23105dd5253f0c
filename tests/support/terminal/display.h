/* A modelled terminal's two screens, its cursor and its pen: all that drawing changes. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_DISPLAY_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_DISPLAY_H

#include "support/terminal/grid.h"

enum { DISPLAY_PARAMETERS_MAX = 32 };

/* A control sequence: CSI, a private prefix or 0, numbers, and a final byte. */
typedef struct {
    char prefix, intermediate, final;
    int values[DISPLAY_PARAMETERS_MAX]; /* 0 where left out */
    int count;
} Csi;

typedef struct {
    int x, y;
    GridCell pen;
} DisplayCursor;

/* Which new blanks take the pen's background. terminfo's bce promises all three. */
typedef struct {
    bool erased, shifted, scrolled;
} DisplayColouring;

typedef struct {
    Grid screens[2];
    bool alternate;
    DisplayCursor cursor, saved;
    int top, bottom; /* the scrolling region, inclusive */
    bool wraps, wrap_due, inserts;
    DisplayColouring colouring;
    uint32_t last_glyph;
    long edits;  /* characters written, and erasures and slides */
    long slides; /* scrolls, and shifts along a row */
} Display;

Display display_start(int columns, int rows, DisplayColouring colouring);
void display_resize(Display *display, int columns, int rows);
void display_free(Display *display);

/* The screen now showing. */
const Grid *display_grid(const Display *display);

/* Switches screens as private mode 1049 does. */
void display_switch(Display *display, bool alternate);

/* Takes a printable character, or a C0 control. */
void display_put(Display *display, uint32_t character);

/* These return false for a sequence that they do not know. */
bool display_escape(Display *display, char final);
bool display_control(Display *display, const Csi *csi);

#endif
