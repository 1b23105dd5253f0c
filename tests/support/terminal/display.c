#include "support/terminal/display.h"

#include "base/scalar.h"

enum { TAB_COLUMNS = 8 };

static Grid *showing(Display *display)
{
    return &display->screens[display->alternate];
}

const Grid *display_grid(const Display *display)
{
    return &display->screens[display->alternate];
}

static GridCell blank(const Display *display, bool coloured)
{
    return grid_blank(coloured ? display->cursor.pen.bg : GRID_OWN_COLOUR);
}

static void move(Display *display, int x, int y)
{
    display->cursor.x = clamp_int(x, 0, showing(display)->columns - 1);
    display->cursor.y = clamp_int(y, 0, showing(display)->rows - 1);
    display->wrap_due = false;
}

Display display_start(int columns, int rows, DisplayColouring colouring)
{
    Display display = {.wraps = true, .colouring = colouring, .last_glyph = ' '};
    display.cursor.pen = display.saved.pen = grid_blank(GRID_OWN_COLOUR);
    display_resize(&display, columns, rows);
    return display;
}

void display_resize(Display *display, int columns, int rows)
{
    grid_resize(&display->screens[0], columns, rows);
    grid_resize(&display->screens[1], columns, rows);
    display->top = 0;
    display->bottom = rows - 1;
    move(display, display->cursor.x, display->cursor.y);
}

void display_free(Display *display)
{
    grid_free(&display->screens[0]);
    grid_free(&display->screens[1]);
}

static void erase_rows(Display *display, int from, int to)
{
    for (int y = from; y < to; y++)
        grid_fill(showing(display), y, 0, showing(display)->columns,
                  blank(display, display->colouring.erased));
}

void display_switch(Display *display, bool alternate)
{
    if (alternate == display->alternate)
        return;
    display->alternate = alternate;
    (void)display_escape(display, alternate ? '7' : '8');
    if (alternate)
        erase_rows(display, 0, showing(display)->rows);
}

static void scroll(Display *display, int top, int count)
{
    if (top >= display->top && top <= display->bottom)
        grid_scroll(showing(display), top, display->bottom, count,
                    blank(display, display->colouring.scrolled));
    display->slides++;
    display->edits++;
}

static void feed_line(Display *display, int down)
{
    const bool at_edge = display->cursor.y == (down > 0 ? display->bottom : display->top);
    if (at_edge)
        scroll(display, display->top, down);
    move(display, display->cursor.x, display->cursor.y + (at_edge ? 0 : down));
}

/* The main East Asian and emoji blocks, so that the model needs no locale. */
static int columns_of(uint32_t glyph)
{
    const bool wide =
        (glyph >= 0x2e80 && glyph <= 0xa4cf) || (glyph >= 0xac00 && glyph <= 0xd7a3) ||
        (glyph >= 0xff01 && glyph <= 0xff60) || (glyph >= 0x1f300 && glyph <= 0x1faff);
    return wide ? 2 : 1;
}

static void print(Display *display, uint32_t glyph)
{
    Grid *const grid = showing(display);
    DisplayCursor *const cursor = &display->cursor;
    const int width = lesser_int(columns_of(glyph), grid->columns);
    if (display->wraps && (display->wrap_due || cursor->x + width > grid->columns)) {
        cursor->x = 0;
        feed_line(display, 1);
    }
    const int x = lesser_int(cursor->x, grid->columns - width);
    if (display->inserts)
        grid_shift(grid, cursor->y, x, -width, blank(display, false));
    GridCell cell = cursor->pen;
    cell.glyph = GRID_WIDE_TAIL;
    grid_fill(grid, cursor->y, x, x + width, cell);
    grid_row(grid, cursor->y)[x].glyph = display->last_glyph = glyph;
    move(display, x + width, cursor->y);
    display->wrap_due = x + width == grid->columns;
    display->edits++;
}

void display_put(Display *display, uint32_t character)
{
    const DisplayCursor at = display->cursor;
    if (character == '\r')
        move(display, 0, at.y);
    else if (character == '\n')
        feed_line(display, 1);
    else if (character == '\b')
        move(display, at.x - 1, at.y);
    else if (character == '\t')
        move(display, (at.x / TAB_COLUMNS + 1) * TAB_COLUMNS, at.y);
    else if (character >= ' ' && character != 0x7f)
        print(display, character);
}

bool display_escape(Display *display, char final)
{
    if (final == '7') {
        display->saved = display->cursor;
    } else if (final == '8') {
        display->cursor = display->saved;
        move(display, display->saved.x, display->saved.y);
    } else if (final == 'D' || final == 'E' || final == 'M') {
        display->cursor.x = final == 'E' ? 0 : display->cursor.x;
        feed_line(display, final == 'M' ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

static void set_style(GridCell *pen, int code)
{
    if (code == 0)
        *pen = grid_blank(GRID_OWN_COLOUR);
    else if (code == 1 || code == 22)
        pen->bold = code == 1;
    else if (code == 4 || code == 24)
        pen->underline = code == 4;
    else if (code == 7 || code == 27)
        pen->reverse = code == 7;
}

static void set_pen(GridCell *pen, const Csi *csi)
{
    enum { EXTENDED = 8, OWN = 9, INDEXED = 5, DIRECT = 1 << 24 };
    for (int i = 0; i < csi->count; i++) {
        const int *const at = &csi->values[i];
        const int tens = at[0] / 10;
        int *const colour = tens == 3 || tens == 9 ? &pen->fg : &pen->bg;
        if (tens < 3) {
            set_style(pen, at[0]);
        } else if (at[0] % 10 != EXTENDED) {
            *colour = at[0] % 10 == OWN ? GRID_OWN_COLOUR : at[0] % 10 + (tens >= 9 ? 8 : 0);
        } else if (i + 2 < csi->count && at[1] == INDEXED) {
            *colour = at[2];
            i += 2;
        } else if (i + 4 < csi->count) {
            *colour = DIRECT | (at[2] & 0xff) << 16 | (at[3] & 0xff) << 8 | (at[4] & 0xff);
            i += 4;
        }
    }
}

static void erase(Display *display, const Csi *csi)
{
    enum { AFTER, BEFORE, ALL };
    Grid *const grid = showing(display);
    const DisplayCursor at = display->cursor;
    const int part = csi->values[0];
    display->edits++;
    if (csi->final == 'X')
        grid_fill(grid, at.y, at.x, at.x + greater_int(part, 1),
                  blank(display, display->colouring.erased));
    else if (part <= ALL)
        grid_fill(grid, at.y, part == AFTER ? at.x : 0, part == BEFORE ? at.x + 1 : grid->columns,
                  blank(display, display->colouring.erased));
    if (csi->final == 'J' && part <= ALL)
        erase_rows(display, part == AFTER ? at.y + 1 : 0, part == BEFORE ? at.y : grid->rows);
}

static void shift(Display *display, int count)
{
    grid_shift(showing(display), display->cursor.y, display->cursor.x, count,
               blank(display, display->colouring.shifted));
    display->wrap_due = false;
    display->slides++;
    display->edits++;
}

static void set_region(Display *display, int first, int last)
{
    const int rows = showing(display)->rows;
    last = last > 0 ? lesser_int(last, rows) : rows;
    if (first >= last)
        return;
    display->top = first - 1;
    display->bottom = last - 1;
    move(display, 0, 0);
}

/* A cursor that starts inside the scrolling region stops at its edge. */
static int row_after(const Display *display, int down)
{
    const int y = display->cursor.y;
    if (down > 0)
        return y <= display->bottom ? lesser_int(y + down, display->bottom) : y + down;
    return y >= display->top ? greater_int(y + down, display->top) : y + down;
}

bool display_control(Display *display, const Csi *csi)
{
    const int n = greater_int(csi->values[0], 1);
    const int x = display->cursor.x;
    const int y = display->cursor.y;
    /* clang-format off */
    switch (csi->final) {
    case 'A': move(display, x, row_after(display, -n)); break;
    case 'B': move(display, x, row_after(display, n)); break;
    case 'C': move(display, x + n, y); break;
    case 'D': move(display, x - n, y); break;
    case 'E': move(display, 0, row_after(display, n)); break;
    case 'F': move(display, 0, row_after(display, -n)); break;
    case 'G': move(display, n - 1, y); break;
    case 'd': move(display, x, n - 1); break;
    case 'Z': move(display, ((x + TAB_COLUMNS - 1) / TAB_COLUMNS - n) * TAB_COLUMNS, y); break;
    case 'H': case 'f': move(display, csi->values[1] - 1, n - 1); break;
    case 'J': case 'K': case 'X': erase(display, csi); break;
    case '@': shift(display, -n); break;
    case 'P': shift(display, n); break;
    case 'L': scroll(display, y, -n); move(display, 0, y); break;
    case 'M': scroll(display, y, n); move(display, 0, y); break;
    case 'S': scroll(display, display->top, n); break;
    case 'T': scroll(display, display->top, -n); break;
    case 'b': for (int i = 0; i < n; i++) print(display, display->last_glyph); break;
    case 'm': set_pen(&display->cursor.pen, csi); break;
    case 'r': set_region(display, n, csi->values[1]); break;
    default: return false;
    }
    /* clang-format on */
    return true;
}
