#include "config.h"

#include "term/painter.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "term/sgr_filter.h"
#include "term/sweep.h"

enum { COLOURS = 256, GLYPH_CACHE = 1024 };

/* Without extended colours a cell has eight bits for its pair, whatever COLOR_PAIRS says. */
#if defined(NCURSES_EXT_COLORS) && NCURSES_EXT_COLORS
enum { PAIRS_MAX = 4096 };
#else
enum { PAIRS_MAX = 256 };
#endif

typedef struct {
    Cell cell;
    cchar_t glyph;
} CachedGlyph;

struct Painter {
    TermType type;
    FILE *spool;
    SCREEN *screen;
    SlideSupport support;
    SgrFilter filter;
    Sweep sweep;
    Canvas shown;
    bool swept; /* curses has not been told of what is shown */
    bool forgotten;
    Buffer raw;
    cchar_t *line;
    short pair_count;
    bool out_of_pairs;
    short pairs[COLOURS][COLOURS];
    CachedGlyph glyphs[GLYPH_CACHE];
};

static FILE *open_spool(void)
{
#ifdef HAVE_MEMFD_CREATE
    const int fd = memfd_create("hairpin", MFD_CLOEXEC);
    if (fd >= 0)
        return fdopen(fd, "w+");
#endif
    return tmpfile();
}

/* Moves what curses has written to the end of `raw`. */
static void drain_spool(Painter *painter)
{
    const int fd = fileno(painter->spool);
    const off_t size = lseek(fd, 0, SEEK_CUR);
    if (size <= 0)
        return;
    if (pread(fd, buffer_extend(&painter->raw, (size_t)size), (size_t)size, 0) != size)
        painter->raw.size -= (size_t)size;
    (void)lseek(fd, 0, SEEK_SET);
}

Painter *painter_open(const TermType *type, Error *error)
{
    Painter *const painter = NEW(Painter, 1);
    painter->type = *type;
    painter->forgotten = true;
    painter->spool = open_spool();
    if (painter->spool == NULL) {
        error_set(error, "cannot make a temporary file: %s", strerror(errno));
        free(painter);
        return NULL;
    }
    /* The canvas gives the size. use_env(FALSE) would shut these out too, but then curses refuses
     * a description that has no size of its own, such as the Linux console's. */
    (void)unsetenv("LINES");
    (void)unsetenv("COLUMNS");
    painter->screen = newterm(painter->type.name, painter->spool, painter->spool);
    if (painter->screen == NULL) {
        error_set(error, "curses cannot drive a terminal of type %s", type->name);
        painter_close(painter);
        return NULL;
    }
    terminfo_withhold_repeat();
    if (type->depth != DEPTH_NONE)
        start_color();
    typeahead(-1);
    idcok(stdscr, FALSE);
    /* term/modes switches screens, so what curses writes for that is thrown away. The endwin stops
     * ncurses from making a system call for every move of the cursor, as it does until the first.
     */
    refresh();
    endwin();
    refresh();
    drain_spool(painter);
    if (type->ansi)
        painter->support = slide_support(type);
    return painter;
}

static short pair_for(Painter *painter, Cell cell)
{
    if (painter->type.depth == DEPTH_NONE)
        return 0;
    short *const pair = &painter->pairs[cell.bg][cell.fg];
    if (*pair == 0 && painter->pair_count + 1 < lesser_int(COLOR_PAIRS, PAIRS_MAX)) {
        *pair = ++painter->pair_count;
        init_pair(*pair, cell.fg, cell.bg);
    }
    painter->out_of_pairs = painter->out_of_pairs || *pair == 0;
    return *pair;
}

static const cchar_t *glyph_for(Painter *painter, Cell cell)
{
    const uint32_t key =
        cell.glyph ^ (uint32_t)cell.fg << 14 ^ (uint32_t)cell.bg << 22 ^ cell.style;
    CachedGlyph *const cached = &painter->glyphs[(key * 0x9e3779b1U >> 16) % GLYPH_CACHE];
    if (!canvas_same(cached->cell, cell)) {
        /* No frame has a tilde in underline, so curses repaints an unknown cell. */
        const bool unknown = cell.glyph == SLIDE_UNKNOWN;
        const wchar_t text[] = {unknown ? L'~' : (wchar_t)cell.glyph, 0};
        const attr_t style = ((cell.style & STYLE_BOLD) != 0 ? A_BOLD : 0) |
                             ((cell.style & STYLE_REVERSE) != 0 ? A_REVERSE : 0);
        cached->cell = cell;
        setcchar(&cached->glyph, text, unknown ? A_UNDERLINE : style, pair_for(painter, cell),
                 NULL);
    }
    return &cached->glyph;
}

static void put_run(Painter *painter, const Canvas *canvas, int y, int from, int to)
{
    const Cell *const cells = canvas_row(canvas, y);
    from -= from > 0 && cells[from].glyph == GLYPH_WIDE_TAIL;
    int count = 0;
    for (int x = from; x < to; x++)
        if (cells[x].glyph != GLYPH_WIDE_TAIL)
            painter->line[count++] = *glyph_for(painter, cells[x]);
    mvadd_wchnstr(y, from, painter->line, count);
}

static void start_afresh(Painter *painter, const Canvas *canvas)
{
    if (canvas->width != COLS || canvas->height != LINES)
        resize_term(canvas->height, canvas->width);
    free(painter->line);
    painter->line = NEW(cchar_t, canvas->width + 1);
    canvas_begin(&painter->shown, canvas->width, canvas->height, canvas->look);
    if (painter->out_of_pairs) {
        memset(painter->pairs, 0, sizeof painter->pairs);
        memset(painter->glyphs, 0, sizeof painter->glyphs);
        painter->pair_count = 0;
    }
    painter->forgotten = painter->out_of_pairs = painter->swept = false;
    painter->filter = (SgrFilter){0};
    clearok(curscr, TRUE);
    for (int y = 0; y < canvas->height; y++)
        put_run(painter, canvas, y, 0, canvas->width);
}

static void repeat_scroll(const Scroll *scroll, int down)
{
    scrollok(stdscr, TRUE);
    setscrreg(scroll->top, scroll->top + scroll->height - 1);
    scrl(down);
    scrollok(stdscr, FALSE);
}

static void repeat_shift(Painter *painter, int y, int start, int across)
{
    for (int i = 0; i < abs(across); i++) {
        if (across > 0)
            mvdelch(y, start);
        else
            mvinsch(y, start, ' ');
    }
    const int uncovered = across > 0 ? COLS - across : start;
    put_run(painter, &painter->shown, y, uncovered, uncovered + abs(across));
}

/* Does a slide again in the window, and tells curses that the screen now looks like that.
 * wredrawln drops its hashes of those lines, or it would find the same scroll and repeat it. */
static void record_slide(Painter *painter, const Scroll *scroll, const Slid *slid)
{
    if (slid->down != 0)
        repeat_scroll(scroll, slid->down);
    for (int i = 0; i < scroll->height; i++) {
        if (i + slid->down < 0 || i + slid->down >= scroll->height)
            put_run(painter, &painter->shown, scroll->top + i, 0, COLS);
        else if (slid->starts[i] >= 0)
            repeat_shift(painter, scroll->top + i, slid->starts[i], slid->across);
    }
    wredrawln(stdscr, scroll->top, scroll->height);
    copywin(stdscr, curscr, scroll->top, 0, scroll->top, 0, scroll->top + scroll->height - 1,
            COLS - 1, FALSE);
}

/* Passes on the runs of a row that differ from what is shown, and returns whether there were any.
 */
static bool put_changes(Painter *painter, const Canvas *canvas, int y)
{
    const Cell *const old = canvas_row(&painter->shown, y);
    const Cell *const new = canvas_row(canvas, y);
    if (memcmp(old, new, (size_t)canvas->width * sizeof *old) == 0)
        return false;
    for (int x = 0; x < canvas->width; x++) {
        const int from = x;
        while (x < canvas->width && !canvas_same(old[x], new[x]))
            x++;
        if (x > from)
            put_run(painter, canvas, y, from, x);
    }
    return true;
}

static void record_sweeps(Painter *painter)
{
    for (int y = 0; y < LINES; y++)
        put_run(painter, &painter->shown, y, 0, COLS);
    wredrawln(stdscr, 0, LINES);
    copywin(stdscr, curscr, 0, 0, 0, 0, LINES - 1, COLS - 1, FALSE);
    painter->swept = false;
}

static void remember(Painter *painter, const Canvas *canvas)
{
    painter->shown.scroll = canvas->scroll;
    memcpy(painter->shown.cells, canvas->cells,
           (size_t)canvas->width * (size_t)canvas->height * sizeof(Cell));
}

static bool update_window(Painter *painter, const Canvas *canvas)
{
    if (painter->swept)
        record_sweeps(painter);
    Slid slid;
    slide_toward(&painter->shown, canvas, painter->support, &painter->raw, &slid);
    if (slid.any)
        record_slide(painter, &canvas->scroll, &slid);
    bool changed = slid.any;
    for (int y = 0; y < canvas->height; y++)
        changed = put_changes(painter, canvas, y) || changed;
    return changed;
}

void painter_paint(Painter *painter, const Canvas *canvas, Buffer *out)
{
    painter->raw.size = 0;
    const bool afresh = painter->forgotten || canvas->width != painter->shown.width ||
                        canvas->height != painter->shown.height;
    if (!afresh && canvas->unshiftable && painter->type.ansi && painter->support.steps &&
        sweep_paint(&painter->sweep, &painter->shown, canvas, painter->support, &painter->filter,
                    out)) {
        painter->swept = true;
        remember(painter, canvas);
        return;
    }
    if (afresh)
        start_afresh(painter, canvas);
    const bool changed = afresh || update_window(painter, canvas);
    remember(painter, canvas);
    if (!changed)
        return;
    /* Old pairs are reused only when all have run out, and that takes a full repaint. */
    painter->forgotten = painter->out_of_pairs && !afresh;
    wmove(stdscr, 0, 0);
    refresh();
    drain_spool(painter);
    if (afresh)
        terminfo_add(out, "sgr0", 0, 0);
    if (painter->type.ansi)
        sgr_filter_run(&painter->filter, painter->raw.bytes, painter->raw.size, out);
    else
        buffer_add(out, painter->raw.bytes, painter->raw.size);
}

void painter_forget(Painter *painter)
{
    painter->forgotten = true;
}

const Canvas *painter_shown(const Painter *painter)
{
    return painter->forgotten ? NULL : &painter->shown;
}

void painter_close(Painter *painter)
{
    if (painter->screen != NULL) {
        endwin();
        delscreen(painter->screen);
    }
    (void)fclose(painter->spool);
    sweep_free(&painter->sweep);
    canvas_free(&painter->shown);
    buffer_free(&painter->raw);
    free(painter->line);
    free(painter);
}
