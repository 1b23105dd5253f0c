#include "term/slide.h"

#include <curses.h>
#include <stdlib.h>

#include "base/scalar.h"
#include "term/terminfo.h"

/* Rough costs in bytes. */
enum { COST_RUN = 9, COST_CELL = 2, COST_ROW_SHIFT = 5, COST_SCROLL = 30 };

typedef struct {
    Canvas *shown;
    Buffer *out;
    Cell fill;
    bool started;
    int cursor_row;
} Slide;

SlideSupport slide_support(void)
{
    return (SlideSupport){
        .vertical = terminfo_has("csr") && terminfo_has("ind") && terminfo_has("ri"),
        .horizontal = terminfo_has("dch") && terminfo_has("ich"),
        .keeps_background = tigetflag("bce") > 0,
    };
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
        cost += differs ? COST_CELL + (in_run ? 0 : COST_RUN) : 0;
        in_run = differs;
    }
    return cost;
}

static void begin(Slide *slide)
{
    if (!slide->started && slide->fill.glyph == ' ' && slide->shown->look.depth != DEPTH_NONE)
        terminfo_add(slide->out, "setab", slide->fill.bg, 0);
    slide->started = true;
}

static void move_to_row(Slide *slide, int row)
{
    if (row == slide->cursor_row + 1)
        terminfo_add(slide->out, "cud1", 0, 0);
    else
        terminfo_add(slide->out, "cup", row, 0);
    slide->cursor_row = row;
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
    for (int i = 0; i < count; i++)
        terminfo_add(slide->out, down > 0 ? "ind" : "ri", 0, 0);
    terminfo_add(slide->out, "csr", 0, shown->height - 1);
    slide->cursor_row = -2;

    Cell *const top = canvas_row(shown, scroll->top);
    const int gone = count * shown->width;
    const int kept = (scroll->height - count) * shown->width;
    memmove(down > 0 ? top : top + gone, down > 0 ? top + gone : top, (size_t)kept * sizeof *top);
    fill_cells(slide, down > 0 ? top + kept : top, gone);
}

static bool has_wide_glyph(const Cell *cells, int width)
{
    for (int x = 0; x < width; x++)
        if (cells[x].glyph == GLYPH_WIDE_TAIL)
            return true;
    return false;
}

static void shift_row(Slide *slide, const Canvas *next, int row, int across)
{
    Cell *const cells = canvas_row(slide->shown, row);
    const Cell *const new = canvas_row(next, row);
    if (repaint_cost(slide, cells, new, across) + COST_ROW_SHIFT >=
            repaint_cost(slide, cells, new, 0) ||
        has_wide_glyph(cells, next->width))
        return;
    const int count = abs(across);
    const int kept = next->width - count;
    begin(slide);
    move_to_row(slide, row);
    if (across == 1 && terminfo_has("dch1"))
        terminfo_add(slide->out, "dch1", 0, 0);
    else
        terminfo_add(slide->out, across > 0 ? "dch" : "ich", count, 0);
    memmove(across > 0 ? cells : cells + count, across > 0 ? cells + count : cells,
            (size_t)kept * sizeof *cells);
    fill_cells(slide, across > 0 ? cells + kept : cells, count);
}

bool slide_toward(Canvas *shown, const Canvas *next, SlideSupport support, Buffer *out)
{
    const Scroll *const scroll = &next->scroll;
    const int down = scroll->row - shown->scroll.row;
    const int across = support.horizontal ? scroll->column - shown->scroll.column : 0;
    if (scroll->height == 0 || scroll->top != shown->scroll.top ||
        scroll->height != shown->scroll.height || abs(down) > scroll->height / 2 ||
        abs(across) > next->width / 2)
        return false;

    const bool known = support.keeps_background || next->look.depth == DEPTH_NONE;
    Slide slide = {
        shown, out, {.glyph = known ? ' ' : SLIDE_UNKNOWN, .bg = scroll->fill}, false, 0};
    if (down != 0 && support.vertical && scroll_pays(&slide, next, down, across))
        scroll_rows(&slide, scroll, down);
    for (int y = 0; y < scroll->height && across != 0; y++)
        shift_row(&slide, next, scroll->top + y, across);
    if (slide.started) {
        terminfo_add(out, "sgr0", 0, 0);
        terminfo_add(out, terminfo_has("home") ? "home" : "cup", 0, 0);
    }
    return slide.started;
}
