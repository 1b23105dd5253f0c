#include "term/slide.h"

#include <curses.h>
#include <stdlib.h>

#include "base/scalar.h"
#include "term/terminfo.h"

/* Rough costs in bytes. */
enum { COST_RUN = 9, COST_CELL = 2, COST_ROW_SHIFT = 5, COST_MOVE = 7, COST_SCROLL = 30 };

typedef struct {
    Canvas *shown;
    Buffer *out;
    bool fills_known;
    Cell fill;
    uint8_t background; /* as last set */
    bool started;
    int cursor_row, cursor_column;
} Slide;

SlideSupport slide_support(void)
{
    return (SlideSupport){
        .vertical = terminfo_has("csr") && terminfo_has("ind") && terminfo_has("ri"),
        .horizontal = terminfo_has("dch") && terminfo_has("ich"),
        /* tmux does, though its descriptions do not say so. */
        .keeps_background = tigetflag("bce") > 0 || getenv("TMUX") != NULL,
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

/* Makes the cells that the next shift uncovers blanks of this colour, where the terminal can. */
static void choose_fill(Slide *slide, uint8_t colour)
{
    slide->fill = (Cell){.glyph = slide->fills_known ? ' ' : SLIDE_UNKNOWN, .bg = colour};
}

static void begin(Slide *slide)
{
    const bool coloured = slide->fills_known && slide->shown->look.depth != DEPTH_NONE;
    if (coloured && (!slide->started || slide->fill.bg != slide->background))
        terminfo_add(slide->out, "setab", slide->fill.bg, 0);
    slide->background = slide->fill.bg;
    slide->started = true;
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

static void move_to(Slide *slide, int row, int column)
{
    if (row == slide->cursor_row + 1 && column == slide->cursor_column)
        terminfo_add(slide->out, "cud1", 0, 0);
    else
        terminfo_add(slide->out, "cup", row, column);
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
    /* Every third row is enough to judge by. */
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
    begin(slide);
    terminfo_add(slide->out, "csr", scroll->top, bottom);
    terminfo_add(slide->out, "cup", down > 0 ? bottom : scroll->top, 0);
    for (int i = 0; i < count; i++) {
        terminfo_add(slide->out, down > 0 ? "ind" : "ri", 0, 0);
        /* kitty scrolls a plain row in, and often goes by xterm's name, which promises a coloured
         * one. */
        if (slide->fills_known && shown->look.depth != DEPTH_NONE)
            terminfo_add(slide->out, "el", 0, 0);
    }
    terminfo_add(slide->out, "csr", 0, shown->height - 1);
    slide->cursor_row = -2;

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
        const int net = saving - (x == 0 || x == slide->cursor_column ? 0 : COST_MOVE) -
                        (x > 0 && across < 0 ? COST_CELL : 0);
        if (net >= best_saving && net > 0 && width - x > abs(across)) {
            best = x;
            best_saving = net;
        }
    }
    return best;
}

static int shift_row(Slide *slide, const Canvas *next, int row, int across)
{
    choose_fill(slide, canvas_row(next, row)[across > 0 ? next->width - 1 : 0].bg);
    const int start =
        best_start(slide, canvas_row(slide->shown, row), canvas_row(next, row), across);
    if (start < 0)
        return start;
    Cell *const cells = canvas_row(slide->shown, row) + start;
    const int count = abs(across);
    const int kept = next->width - start - count;
    begin(slide);
    move_to(slide, row, start);
    if (across == 1 && terminfo_has("dch1"))
        terminfo_add(slide->out, "dch1", 0, 0);
    else
        terminfo_add(slide->out, across > 0 ? "dch" : "ich", count, 0);
    memmove(across > 0 ? cells : cells + count, across > 0 ? cells + count : cells,
            (size_t)kept * sizeof *cells);
    fill_cells(slide, across > 0 ? cells + kept : cells, count);
    return start;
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

    Slide slide = {.shown = shown,
                   .out = out,
                   .fills_known = support.keeps_background || next->look.depth == DEPTH_NONE};
    const int new_row = down > 0 ? scroll->top + scroll->height - 1 : scroll->top;
    choose_fill(&slide, commonest_background(canvas_row(next, new_row), next->width));
    slid->down =
        down != 0 && support.vertical && scroll_pays(&slide, next, down, across) ? down : 0;
    slid->across = across;
    if (slid->down != 0)
        scroll_rows(&slide, scroll, down);
    for (int y = 0; y < scroll->height; y++)
        slid->starts[y] = across != 0 ? shift_row(&slide, next, scroll->top + y, across) : -1;
    if (slide.started) {
        terminfo_add(out, "sgr0", 0, 0);
        terminfo_add(out, terminfo_has("home") ? "home" : "cup", 0, 0);
    }
    slid->any = slide.started;
}
