#include "support/terminal/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "base/text.h"

GridCell grid_blank(int bg)
{
    return (GridCell){.glyph = ' ', .fg = GRID_OWN_COLOUR, .bg = bg};
}

static Grid copy_at_size(const Grid *grid, int columns, int rows)
{
    const Grid copy = {columns, rows, NEW(GridCell, columns * rows)};
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            grid_row(&copy, y)[x] = x < grid->columns && y < grid->rows
                                        ? grid_row(grid, y)[x]
                                        : grid_blank(GRID_OWN_COLOUR);
    return copy;
}

void grid_resize(Grid *grid, int columns, int rows)
{
    const Grid resized = copy_at_size(grid, columns, rows);
    free(grid->cells);
    *grid = resized;
}

Grid grid_copy(const Grid *grid)
{
    return copy_at_size(grid, grid->columns, grid->rows);
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}

GridCell *grid_row(const Grid *grid, int row)
{
    return grid->cells + (ptrdiff_t)row * grid->columns;
}

void grid_fill(Grid *grid, int row, int from, int to, GridCell fill)
{
    GridCell *const cells = grid_row(grid, row);
    to = lesser_int(to, grid->columns);
    if (from > 0 && from < to && cells[from].glyph == GRID_WIDE_TAIL)
        cells[from - 1].glyph = ' ';
    if (to < grid->columns && cells[to].glyph == GRID_WIDE_TAIL)
        cells[to].glyph = ' ';
    for (int x = from; x < to; x++)
        cells[x] = fill;
}

/* Moves a run of cells toward its start, or its end if `count` is negative. */
static void slide_cells(GridCell *cells, int size, int count, GridCell fill)
{
    const int gone = lesser_int(abs(count), size);
    const int kept = size - gone;
    memmove(count > 0 ? cells : cells + gone, count > 0 ? cells + gone : cells,
            (size_t)kept * sizeof *cells);
    for (int i = 0; i < gone; i++)
        cells[count > 0 ? kept + i : i] = fill;
}

void grid_shift(Grid *grid, int row, int column, int count, GridCell fill)
{
    slide_cells(grid_row(grid, row) + column, grid->columns - column, count, fill);
}

void grid_scroll(Grid *grid, int top, int bottom, int count, GridCell fill)
{
    slide_cells(grid_row(grid, top), (bottom - top + 1) * grid->columns, count * grid->columns,
                fill);
}

bool grid_alike(GridCell a, GridCell b)
{
    if (a.glyph != b.glyph || a.bg != b.bg || a.reverse != b.reverse || a.underline != b.underline)
        return false;
    return (a.glyph == ' ' && !a.reverse) || (a.fg == b.fg && a.bold == b.bold);
}

const char *grid_text(const Grid *grid, int top, int count, Buffer *out)
{
    out->size = 0;
    for (int y = top; y < top + count; y++) {
        for (int x = 0; x < grid->columns; x++) {
            const uint32_t glyph = grid_row(grid, y)[x].glyph;
            char bytes[TEXT_UTF8_MAX];
            if (glyph != GRID_WIDE_TAIL)
                buffer_add(out, bytes, text_encode(glyph, bytes));
        }
        buffer_add_text(out, "\n");
    }
    buffer_add(out, "", 1);
    return out->bytes;
}
