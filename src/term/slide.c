#include "term/slide.h"

#include <stdlib.h>

#include "base/scalar.h"

/* Rough costs in bytes. */
enum { COST_RUN = 9, COST_CELL = 2, COST_ROW_SHIFT = 5, COST_MOVE = 7, COST_SCROLL = 30 };

/* Up to so many single steps of the cursor are shorter than a move to an address. */
enum { STEPS_MAX = 5 };

typedef struct {
    Canvas *shown;
    Buffer *out;
    SlideSupport support;
    bool coloured;
    bool erases_fill; /* erasing leaves blanks of the colour that is wanted */
    Cell fill;
    int background; /* as last set; -1 before that */
    bool started;
    int cursor_row, cursor_column;
    int last_start; /* the column of the last shift, which is cheap to come back to */
} Slide;

SlideSupport slide_support(const TermType *type)
{
    return (SlideSupport){
        .vertical = terminfo_has("csr") && terminfo_has("ind") && terminfo_has("ri"),
        .horizontal = terminfo_has("dch") && terminfo_has("ich"),
        .steps = terminfo_has("cud1") && terminfo_has("cub1") && terminfo_has("cr"),
        .deletes_one = terminfo_has("dch1"),
        .erases_in_colour = type->erases_in_colour,
        .erases_cells = type->erases_in_colour && terminfo_has("ech"),
    };
}

static int cell_cost(bool differs, bool neighbour_differs)
{
    return differs ? COST_CELL + (neighbour_differs ? 0 : COST_RUN) : 0;
}

/* What it takes to turn `old`, moved left by `shift`, into `new`. A NULL row is all fill. */
static int repaint_cost(const Slide *slide, const Cell *old, const Cell *new, int shift)
{
    const int width = slide->shown->width;
    int cost = 0;
    bool in_run = false;
    for (int x = 0; x < width; x++) {
        const bool kept = old != NULL && x + shift >= 0 && x + shift < width;
        const bool differs = !canvas_same(kept ? old[x + shift] : slide->fill, new[x]);
        cost += cell_cost(differs, in_run);
        in_run = differs;
    }
    return cost;
}

/* What the cells that are uncovered next will hold: blanks of this colour, or else unknown. */
static void choose_fill(Slide *slide, bool known, uint8_t colour)
{
    slide->fill = (Cell){.glyph = known ? ' ' : SLIDE_UNKNOWN, .bg = colour};
}

static void set_background(Slide *slide, uint8_t colour)
{
    if (colour != slide->background)
        terminfo_add(slide->out, "setab", colour, 0);
    slide->background = colour;
}

static uint8_t commonest_background(const Cell *cells, int count)
{
    int votes[UINT8_MAX + 1] = {0};
    uint8_t best = 0;
    for (int i = 0; i < count; i++)
        if (++votes[cells[i].bg] > votes[best])
            best = cells[i].bg;
    return best;
}

static void add_times(const Slide *slide, const char *capability, int count)
{
    for (int i = 0; i < count; i++)
        terminfo_add(slide->out, capability, 0, 0);
}

static void move_to(Slide *slide, int row, int column)
{
    const int down = row - slide->cursor_row;
    const int back = slide->cursor_column - column;
    const bool returns = column == 0 && back > 0;
    const int steps_back = returns ? 1 : back;
    const char *const step_back = returns ? "cr" : "cub1";
    if (down >= 0 && back >= 0 && down + steps_back <= STEPS_MAX && slide->support.steps) {
        add_times(slide, step_back, steps_back);
        add_times(slide, "cud1", down);
    } else {
        terminfo_add(slide->out, "cup", row, column);
    }
    slide->cursor_row = row;
    slide->cursor_column = column;
}

static void fill_cells(const Slide *slide, Cell *cells, int count)
{
    for (int i = 0; i < count; i++)
        cells[i] = slide->fill;
}

static bool scroll_pays(const Slide *slide, const Canvas *next, int down, int across)
{
    const Scroll *const scroll = &next->scroll;
    int saving = -COST_SCROLL;
    /* Sampling every third row estimates the saving well enough. */
    for (int y = 1; y < scroll->height; y += 3) {
        const Cell *const new = canvas_row(next, scroll->top + y);
        const bool kept = y + down >= 0 && y + down < scroll->height;
        const Cell *const moved = kept ? canvas_row(slide->shown, scroll->top + y + down) : NULL;
        saving += 3 * (repaint_cost(slide, canvas_row(slide->shown, scroll->top + y), new, across) -
                       repaint_cost(slide, moved, new, across));
    }
    return saving > 0;
}

static void scroll_rows(Slide *slide, const Scroll *scroll, int down)
{
    Canvas *const shown = slide->shown;
    const int count = abs(down);
    const int bottom = scroll->top + scroll->height - 1;
    const bool erases = slide->coloured && slide->erases_fill;
    slide->started = true;
    if (erases)
        set_background(slide, slide->fill.bg);
    terminfo_add(slide->out, "csr", scroll->top, bottom);
    terminfo_add(slide->out, "cup", down > 0 ? bottom : scroll->top, 0);
    for (int i = 0; i < count; i++) {
        terminfo_add(slide->out, down > 0 ? "ind" : "ri", 0, 0);
        if (erases)
            terminfo_add(slide->out, "el", 0, 0);
    }
    terminfo_add(slide->out, "csr", 0, shown->height - 1);
    slide->cursor_row = shown->height; /* unknown; this value makes move_to use an address */

    Cell *const top = canvas_row(shown, scroll->top);
    const int gone = count * shown->width;
    const int kept = (scroll->height - count) * shown->width;
    memmove(down > 0 ? top : top + gone, down > 0 ? top + gone : top, (size_t)kept * sizeof *top);
    fill_cells(slide, down > 0 ? top + kept : top, gone);
}

/* The column from which a row is best shifted, so that what stands still to the left of it, such
 * as the map, is left alone. -1 if no shift pays. */
static int best_start(const Slide *slide, const Cell *old, const Cell *new, int across)
{
    const int width = slide->shown->width;
    int best = -1;
    int best_saving = 0;
    int saving = -COST_ROW_SHIFT;
    bool was_stale = false;
    bool was_wrong = false;
    for (int x = width - 1; x >= 0; x--) {
        if (old[x].glyph == GLYPH_WIDE_TAIL)
            return -1;
        const bool kept = x + across >= 0 && x + across < width;
        const bool stale = !canvas_same(old[x], new[x]);
        const bool wrong = !canvas_same(kept ? old[x + across] : slide->fill, new[x]);
        saving += cell_cost(stale, was_stale) - cell_cost(wrong, was_wrong);
        was_stale = stale;
        was_wrong = wrong;
        /* Away from the edge, the cursor must be sent there and cells that are inserted redrawn. */
        const int net = saving - (x == 0 || x == slide->last_start ? 0 : COST_MOVE) -
                        (x > 0 && across < 0 ? COST_CELL : 0);
        if (net >= best_saving && net > 0 && width - x > abs(across)) {
            best = x;
            best_saving = net;
        }
    }
    return best;
}

/* Whether to give a colour to the cells that a shift uncovered. Curses paints them for less if it
 * must paint them anyway, or must paint the cell beside them in that colour. */
static bool colouring_pays(const Cell *old, const Cell *new, int first, int count, int beside)
{
    const Cell blank = {.glyph = ' ', .bg = new[first].bg};
    if (count == 1 && new[beside].bg == blank.bg && !canvas_same(old[beside], new[beside]))
        return false;
    for (int x = first; x < first + count; x++)
        if (canvas_same(new[x], blank))
            return true;
    return false;
}

/* Writes spaces over the cells that have just been inserted at the cursor. */
static void colour_inserted(Slide *slide, const Canvas *next, int count)
{
    Cell *const old = canvas_row(slide->shown, slide->cursor_row);
    const Cell *const new = canvas_row(next, slide->cursor_row);
    const int first = slide->cursor_column;
    if (!colouring_pays(old, new, first, count, first + count))
        return;
    choose_fill(slide, true, new[first].bg);
    set_background(slide, slide->fill.bg);
    for (int i = 0; i < count; i++)
        buffer_add_text(slide->out, " ");
    slide->cursor_column += count;
    fill_cells(slide, old + first, count);
}

/* Erases the cells that a deletion drew in at the end of a row. Spaces there might wrap. */
static void colour_end(Slide *slide, const Canvas *next, int row, int count)
{
    Cell *const old = canvas_row(slide->shown, row);
    const Cell *const new = canvas_row(next, row);
    const int first = next->width - count;
    if (!colouring_pays(old, new, first, count, first - 1))
        return;
    choose_fill(slide, true, new[first].bg);
    move_to(slide, row, first);
    set_background(slide, slide->fill.bg);
    terminfo_add(slide->out, "el", 0, 0);
    fill_cells(slide, old + first, count);
}

static int shift_row(Slide *slide, const Canvas *next, int row, int across)
{
    choose_fill(slide, across < 0 || slide->erases_fill,
                canvas_row(next, row)[across > 0 ? next->width - 1 : 0].bg);
    const int start =
        best_start(slide, canvas_row(slide->shown, row), canvas_row(next, row), across);
    if (start < 0)
        return start;
    Cell *const cells = canvas_row(slide->shown, row) + start;
    const int count = abs(across);
    const int kept = next->width - start - count;
    slide->started = true;
    slide->last_start = start;
    move_to(slide, row, start);
    if (across == 1 && slide->support.deletes_one)
        terminfo_add(slide->out, "dch1", 0, 0);
    else
        terminfo_add(slide->out, across > 0 ? "dch" : "ich", count, 0);
    memmove(across > 0 ? cells : cells + count, across > 0 ? cells + count : cells,
            (size_t)kept * sizeof *cells);
    choose_fill(slide, !slide->coloured, slide->fill.bg);
    fill_cells(slide, across > 0 ? cells + kept : cells, count);
    if (across < 0 && slide->coloured)
        colour_inserted(slide, next, count);
    return start;
}

static void shift_rows(Slide *slide, const Canvas *next, Slid *slid)
{
    const Scroll *const scroll = &next->scroll;
    for (int y = 0; y < scroll->height; y++)
        slid->starts[y] =
            slid->across != 0 ? shift_row(slide, next, scroll->top + y, slid->across) : -1;
    if (slid->across <= 0 || !slide->coloured || !slide->erases_fill)
        return;
    for (int y = 0; y < scroll->height; y++)
        if (slid->starts[y] >= 0)
            colour_end(slide, next, scroll->top + y, slid->across);
}

void slide_toward(Canvas *shown, const Canvas *next, SlideSupport support, Buffer *out, Slid *slid)
{
    const Scroll *const scroll = &next->scroll;
    const int down = scroll->row - shown->scroll.row;
    const int across = support.horizontal ? scroll->column - shown->scroll.column : 0;
    slid->any = false;
    if ((down == 0 && across == 0) || scroll->height == 0 || scroll->height > SLIDE_ROWS_MAX ||
        scroll->top != shown->scroll.top || scroll->height != shown->scroll.height ||
        abs(down) > scroll->height / 2 || abs(across) > next->width / 2)
        return;

    const bool coloured = next->look.depth != DEPTH_NONE;
    Slide slide = {.shown = shown,
                   .out = out,
                   .support = support,
                   .coloured = coloured,
                   .erases_fill = support.erases_in_colour || !coloured,
                   .background = -1};
    const int new_row = down > 0 ? scroll->top + scroll->height - 1 : scroll->top;
    choose_fill(&slide, slide.erases_fill,
                commonest_background(canvas_row(next, new_row), next->width));
    slid->down =
        down != 0 && support.vertical && scroll_pays(&slide, next, down, across) ? down : 0;
    slid->across = across;
    if (slid->down != 0)
        scroll_rows(&slide, scroll, down);
    shift_rows(&slide, next, slid);
    if (slide.started) {
        terminfo_add(out, "sgr0", 0, 0);
        terminfo_add(out, terminfo_has("home") ? "home" : "cup", 0, 0);
    }
    slid->any = slide.started;
}
