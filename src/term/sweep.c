#include "term/sweep.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/scalar.h"

enum { BRIDGE_MAX = 3 };  /* unchanged blanks that are cheaper to write than to step over */
enum { ERASED_MIN = 12 }; /* blanks that are cheaper to erase than to write */
enum { STEPS_MAX = 4 };   /* single steps of the cursor that are no longer than a counted move */
enum { CHOICES = 96 };    /* dabs among which the next is chosen, which bounds the time */
enum { WIPED_EVERY = 8 }; /* frames */
enum { UNKNOWN = -1 };

typedef struct {
    int x, y; /* x is UNKNOWN after the last column, where terminals differ */
} Cursor;

static Rendition rendition_of(Cell cell, Look look)
{
    const bool coloured = look.depth != DEPTH_NONE;
    return (Rendition){coloured ? cell.fg + 1 : 0, coloured ? cell.bg + 1 : 0,
                       (cell.style & STYLE_BOLD) != 0, (cell.style & STYLE_REVERSE) != 0};
}

/* Adds a cell to a dab, if its colours allow. */
static bool take_cell(Dab *dab, Cell cell, Look look)
{
    const Rendition own = rendition_of(cell, look);
    Rendition *const shared = &dab->rendition;
    if (own.bg != shared->bg || own.reverse != shared->reverse)
        return false;
    if (cell.glyph == ' ')
        return true;
    if (!dab->blank)
        return own.fg == shared->fg && own.bold == shared->bold;
    *shared = own;
    dab->blank = false;
    return true;
}

static bool is_wide(const Cell *row, int x, int width)
{
    return row[x].glyph == GLYPH_WIDE_TAIL ||
           (x + 1 < width && row[x + 1].glyph == GLYPH_WIDE_TAIL);
}

static bool find_dabs(Sweep *sweep, const Cell *old, const Canvas *next, int y, bool wipes)
{
    const Cell *const new = canvas_row(next, y);
    Dab *dab = NULL;
    for (int x = 0; x < next->width; x++) {
        if (canvas_same(old[x], new[x]) && !(wipes && new[x].glyph == ' ')) {
            const bool bridges = dab != NULL && x - dab->to < BRIDGE_MAX && new[x].glyph == ' ' &&
                                 take_cell(dab, new[x], next->look);
            dab = bridges ? dab : NULL;
            continue;
        }
        if (is_wide(old, x, next->width) || is_wide(new, x, next->width) ||
            (x == next->width - 1 && y == next->height - 1))
            return false;
        if (dab == NULL || !take_cell(dab, new[x], next->look)) {
            sweep->dabs = memory_reserve(sweep->dabs, (size_t)sweep->count + 1, &sweep->capacity,
                                         sizeof(Dab));
            dab = &sweep->dabs[sweep->count++];
            *dab = (Dab){y, x, x, rendition_of(new[x], next->look), new[x].glyph == ' '};
        }
        dab->to = x + 1;
    }
    return true;
}

static int digits(int number)
{
    return 1 + (number >= 10) + (number >= 100);
}

/* The bytes of a move by a count, in which a 1 can be left out. */
static int counted_size(int count)
{
    return count == 0 ? 0 : 3 + (count > 1 ? digits(count) : 0);
}

static int relative_size(Cursor from, Cursor to)
{
    const int down = to.y - from.y;
    const int back = from.x - to.x;
    return (down > 0 && down <= STEPS_MAX ? down : counted_size(abs(down))) +
           (back > 0 && back <= STEPS_MAX ? back : counted_size(abs(back)));
}

static int absolute_size(Cursor to)
{
    return 4 + digits(to.y + 1) + digits(to.x + 1);
}

static int move_size(Cursor from, Cursor to)
{
    return from.x == UNKNOWN ? absolute_size(to)
                             : lesser_int(absolute_size(to), relative_size(from, to));
}

static char *write_number(char *at, int number)
{
    if (number >= 1000)
        *at++ = (char)('0' + number / 1000 % 10);
    if (number >= 100)
        *at++ = (char)('0' + number / 100 % 10);
    if (number >= 10)
        *at++ = (char)('0' + number / 10 % 10);
    *at++ = (char)('0' + number % 10);
    return at;
}

static char *write_counted(char *at, int count, char command)
{
    if (count == 0)
        return at;
    *at++ = '\033';
    *at++ = '[';
    at = count > 1 ? write_number(at, count) : at;
    *at++ = command;
    return at;
}

/* Along one axis. The first command goes the way that single steps can. */
static char *write_steps(char *at, int count, char step, const char commands[2])
{
    if (count <= 0 || count > STEPS_MAX)
        return write_counted(at, abs(count), commands[count < 0]);
    memset(at, step, (size_t)count);
    return at + count;
}

static void add_move(Buffer *out, Cursor from, Cursor to)
{
    char text[16];
    char *end = text;
    if (from.x != UNKNOWN && relative_size(from, to) <= absolute_size(to)) {
        end = write_steps(write_steps(end, to.y - from.y, '\n', "BA"), from.x - to.x, '\b', "DC");
    } else {
        *end++ = '\033';
        *end++ = '[';
        end = write_number(end, to.y + 1);
        *end++ = ';';
        end = write_number(end, to.x + 1);
        *end++ = 'H';
    }
    buffer_add(out, text, (size_t)(end - text));
}

/* Returns where it leaves the cursor. */
static Cursor add_cells(Buffer *out, const Canvas *next, const Dab *dab, bool erases)
{
    const int length = dab->to - dab->from;
    if (erases && dab->blank && !dab->rendition.reverse && length >= ERASED_MIN) {
        char text[8];
        buffer_add(out, text, (size_t)(write_counted(text, length, 'X') - text));
        return (Cursor){dab->from, dab->y};
    }
    char *const start = buffer_extend(out, (size_t)length * TEXT_UTF8_MAX);
    char *end = start;
    for (int x = dab->from; x < dab->to; x++)
        end += text_encode(canvas_row(next, dab->y)[x].glyph, end);
    out->size -= (size_t)length * TEXT_UTF8_MAX - (size_t)(end - start);
    return (Cursor){dab->to < next->width ? dab->to : UNKNOWN, dab->y};
}

/* Brings the dab that is cheapest to start to the front of those that are left. */
static void choose_next(Dab dabs[], int count, Cursor cursor, const SgrFilter *filter)
{
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i < lesser_int(count, CHOICES); i++) {
        const int colours = sgr_filter_cost(filter, dabs[i].rendition, dabs[i].blank);
        /* A change of colour counts double, since it may have to be undone. */
        const int cost = 2 * colours < least
                             ? 2 * colours + move_size(cursor, (Cursor){dabs[i].from, dabs[i].y})
                             : INT_MAX;
        best = cost < least ? i : best;
        least = lesser_int(least, cost);
    }
    const Dab chosen = dabs[best];
    memmove(dabs + 1, dabs, (size_t)best * sizeof chosen);
    dabs[0] = chosen;
}

/* A font's blocks may overhang their cells, and in xterm that leaves specks on the blanks beside
 * them. Where the link can afford it, the rows take turns to have their blanks written again. */
static bool wipes_row(const Sweep *sweep, const Canvas *next, int y)
{
    return next->look.unicode && look_thrift(next->look) == 0 && y < next->height - 1 &&
           (unsigned)y % WIPED_EVERY == sweep->turn % WIPED_EVERY;
}

bool sweep_paint(Sweep *sweep, const Canvas *shown, const Canvas *next, SlideSupport support,
                 SgrFilter *filter, Buffer *out)
{
    sweep->count = 0;
    if (memcmp(shown->cells, next->cells,
               (size_t)next->width * (size_t)next->height * sizeof(Cell)) == 0)
        return true;
    for (int y = 0; y < next->height; y++)
        if (!find_dabs(sweep, canvas_row(shown, y), next, y, wipes_row(sweep, next, y)))
            return false;
    sweep->turn++;
    Cursor cursor = {0, 0};
    for (int i = 0; i < sweep->count; i++) {
        /* On a link that carries the sharpest picture, the time is worth more than the bytes. */
        if (look_thrift(next->look) > 0)
            choose_next(sweep->dabs + i, sweep->count - i, cursor, filter);
        const Dab *const dab = &sweep->dabs[i];
        add_move(out, cursor, (Cursor){dab->from, dab->y});
        sgr_filter_set(filter, dab->rendition, dab->blank, out);
        cursor = add_cells(out, next, dab, support.erases_cells);
    }
    if (sweep->count > 0)
        buffer_add(out, "\033[H", 3);
    return true;
}

void sweep_free(Sweep *sweep)
{
    free(sweep->dabs);
    *sweep = (Sweep){0};
}
