/* The cells of a modelled terminal's screen, and the edits that control sequences make to them. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_GRID_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

enum { GRID_OWN_COLOUR = -1, GRID_WIDE_TAIL = 0 };

typedef struct {
    uint32_t glyph; /* GRID_WIDE_TAIL for the right half of a wide character */
    int fg, bg;
    bool bold, underline, reverse;
} GridCell;

/* Starts zeroed. */
typedef struct {
    int columns, rows;
    GridCell *cells;
} Grid;

/* A space with a background. */
GridCell grid_blank(int bg);

/* Keeps the top left corner. */
void grid_resize(Grid *grid, int columns, int rows);
Grid grid_copy(const Grid *grid);
void grid_free(Grid *grid);

GridCell *grid_row(const Grid *grid, int row);

/* Fills a row from one column up to another, and blanks any wide character that this halves. */
void grid_fill(Grid *grid, int row, int from, int to, GridCell fill);

/* Moves the rest of a row to the left, or to the right if `count` is negative. */
void grid_shift(Grid *grid, int row, int column, int count, GridCell fill);

/* Moves the rows from `top` to `bottom` inclusive up, or down if `count` is negative. */
void grid_scroll(Grid *grid, int top, int bottom, int count, GridCell fill);

/* Whether two cells look alike: a space shows nothing of its foreground. */
bool grid_alike(GridCell a, GridCell b);

/* Replaces `out` with a terminated string of so many rows, each ended by a newline. */
const char *grid_text(const Grid *grid, int top, int count, Buffer *out);

#endif
