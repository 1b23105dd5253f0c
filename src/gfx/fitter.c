#include "gfx/fitter.h"

#include <limits.h>

#include "gfx/colour.h"

#define LOWER(eighths) (MASK_ALL << (8 - (eighths)) * 8)
#define LEFT(eighths) (((1U << (eighths)) - 1) * (Mask)0x0101010101010101U)
#define UPPER_LEFT (~LOWER(4) & LEFT(4))
#define UPPER_RIGHT (~LOWER(4) & ~LEFT(4))
#define LOWER_LEFT (LOWER(4) & LEFT(4))
#define LOWER_RIGHT (LOWER(4) & ~LEFT(4))

enum { FIRST_BLOCK = 0x2580, BLOCK_COUNT = 32 };
enum { STRAY_WEIGHT = 4 }; /* for a shown colour that has left the cell, so that nothing smears */

/* clang-format off */
static const Mask BLOCK_MASKS[BLOCK_COUNT] = {
    ~LOWER(4), LOWER(1), LOWER(2), LOWER(3), LOWER(4), LOWER(5), LOWER(6), LOWER(7),
    MASK_ALL, LEFT(7), LEFT(6), LEFT(5), LEFT(4), LEFT(3), LEFT(2), LEFT(1),
    ~LEFT(4), 0, 0, 0, ~LOWER(7), ~LEFT(7), LOWER_LEFT, LOWER_RIGHT,
    UPPER_LEFT, ~UPPER_RIGHT, UPPER_LEFT | LOWER_RIGHT, ~LOWER_RIGHT,
    ~LOWER_LEFT, UPPER_RIGHT, UPPER_RIGHT | LOWER_LEFT, ~UPPER_LEFT,
};

/* Every way to split a cell, once: swapping the colours gives the others. The lower half stands
 * for the upper, which xterm draws short of the cell's top. Of two equal fits the earlier wins. */
enum { HALF_SPLITS = 2, SPLIT_COUNT = 19 };
static const uint16_t SPLITS[SPLIT_COUNT] = {
    0x2584, 0x258c,
    0x2596, 0x2597, 0x2598, 0x259d, 0x259e,
    0x2582, 0x2586, 0x2583, 0x2585, 0x2581, 0x2587,
    0x258e, 0x258a, 0x258d, 0x258b, 0x258f, 0x2589,
};
/* clang-format on */

/* A tile in the colours that the terminal has. Without colour they are BLACK and WHITE. */
typedef struct {
    int count;
    Mask masks[TILE_PAINTS_MAX];
    uint8_t colours[TILE_PAINTS_MAX];
    Rgb rgbs[TILE_PAINTS_MAX];
    int weights[TILE_PAINTS_MAX];
    int costs[TILE_PAINTS_MAX][TILE_PAINTS_MAX]; /* [shown][painted], for one pixel */
    int flat_errors[TILE_PAINTS_MAX];            /* of showing one colour all over */
} Target;

typedef struct {
    uint32_t glyph;
    uint8_t fg, bg;
    int error;
} Candidate;

Mask fitter_glyph_mask(uint32_t glyph)
{
    return glyph - FIRST_BLOCK < BLOCK_COUNT ? BLOCK_MASKS[glyph - FIRST_BLOCK] : 0;
}

static uint8_t colour_of(Look look, const Paint *paint)
{
    if (look.depth == DEPTH_NONE)
        return paint->solid ? WHITE : BLACK;
    return look_colour(look, paint->ink);
}

static void aim(Target *target, const Tile *tile, Look look)
{
    int sizes[TILE_PAINTS_MAX];
    target->count = tile->count;
    for (int i = 0; i < tile->count; i++) {
        target->masks[i] = tile->masks[i];
        target->colours[i] = colour_of(look, &tile->paints[i]);
        target->rgbs[i] = colour_rgb(target->colours[i]);
        target->weights[i] = 1 + tile->paints[i].emphasis;
        sizes[i] = tile_count_pixels(tile->masks[i]);
    }
    for (int shown = 0; shown < tile->count; shown++) {
        target->flat_errors[shown] = 0;
        for (int i = 0; i < tile->count; i++) {
            target->costs[shown][i] =
                target->weights[i] * colour_distance(target->rgbs[shown], target->rgbs[i]);
            target->flat_errors[shown] += sizes[i] * target->costs[shown][i];
        }
    }
}

static Candidate best_flat(const Target *target)
{
    Candidate flat = {' ', 0, 0, INT_MAX};
    for (int i = 0; i < target->count; i++)
        if (target->flat_errors[i] < flat.error)
            flat = (Candidate){' ', 0, target->colours[i], target->flat_errors[i]};
    return flat;
}

/* How many of a mask's pixels each of SPLITS covers, all from one count of each half row. */
static void count_covered(Mask mask, int covered[SPLIT_COUNT])
{
    static const Mask BYTES = 0x0101010101010101U, NIBBLES = 0x0f0f0f0f0f0f0f0fU;
    const Mask pairs = mask - (mask >> 1 & 0x5555555555555555U);
    const Mask halves = (pairs & 0x3333333333333333U) + (pairs >> 2 & 0x3333333333333333U);
    /* Byte n of each of these counts rows 0 to n. */
    const Mask left = (halves & NIBBLES) * BYTES;
    const Mask both = left + (halves >> 4 & NIBBLES) * BYTES;
#define ROWS_TO(sums, rows) ((int)((sums) >> 8 * ((rows)-1) & 0xff))
#define COLUMNS(bits, field) ((int)(((bits) & (field)*BYTES) * BYTES >> 56))
    const int all = ROWS_TO(both, 8);
    const int upper_left = ROWS_TO(left, 4);
    const int lower_left = ROWS_TO(left, 8) - upper_left;
    const int upper_right = ROWS_TO(both, 4) - upper_left;
    const int left_2 = COLUMNS(pairs, 3);
    const int left_4 = upper_left + lower_left;
    const int left_6 = left_4 + COLUMNS(pairs >> 4, 3);
    /* clang-format off */
    const int counts[SPLIT_COUNT] = {
        all - ROWS_TO(both, 4), left_4,
        lower_left, all - left_4 - upper_right, upper_left, upper_right, upper_right + lower_left,
        all - ROWS_TO(both, 6), all - ROWS_TO(both, 2), all - ROWS_TO(both, 5),
        all - ROWS_TO(both, 3), all - ROWS_TO(both, 7), all - ROWS_TO(both, 1),
        left_2, left_6, left_2 + COLUMNS(mask >> 2, 1), left_4 + COLUMNS(mask >> 4, 1),
        COLUMNS(mask, 1), left_6 + COLUMNS(mask >> 6, 1),
    };
    /* clang-format on */
#undef ROWS_TO
#undef COLUMNS
    memcpy(covered, counts, sizeof counts);
}

/* For a tile of two paints, as most are. */
static Candidate best_of_two(const Target *target, int splits, Candidate best)
{
    int covered[2][SPLIT_COUNT];
    count_covered(target->masks[0], covered[0]);
    count_covered(target->masks[1], covered[1]);
    for (int i = 0; i < splits; i++) {
        /* What showing the second colour inside the glyph, and not the first, adds to the error. */
        const int change =
            covered[0][i] * target->costs[1][0] - covered[1][i] * target->costs[0][1];
        const int second_inside = target->flat_errors[0] + change;
        const int first_inside = target->flat_errors[1] - change;
        const bool second = second_inside < first_inside;
        const int error = lesser_int(second_inside, first_inside);
        if (error < best.error)
            best = (Candidate){SPLITS[i], target->colours[second], target->colours[!second], error};
    }
    return best;
}

/* Each error is kept with the index of its colour below it, so one comparison finds both. */
static inline Candidate best_of_many(const Target *target, int count, int splits, Candidate best)
{
    enum { INDICES = 8 };
    int covered[TILE_PAINTS_MAX][SPLIT_COUNT];
    for (int i = 0; i < count; i++)
        count_covered(target->masks[i], covered[i]);
    for (int split = 0; split < splits; split++) {
        int fg = INT_MAX;
        int bg = INT_MAX;
#pragma GCC unroll 4
        for (int shown = 0; shown < count; shown++) {
            int inside = 0;
#pragma GCC unroll 4
            for (int i = 0; i < count; i++)
                inside += covered[i][split] * target->costs[shown][i];
            fg = lesser_int(fg, inside * INDICES + shown);
            bg = lesser_int(bg, (target->flat_errors[shown] - inside) * INDICES + shown);
        }
        const int error = (int)((unsigned)fg / INDICES + (unsigned)bg / INDICES);
        if (error < best.error)
            best = (Candidate){SPLITS[split], target->colours[fg % INDICES],
                               target->colours[bg % INDICES], error};
    }
    return best;
}

static Candidate best_split(const Target *target, Look look, Candidate best)
{
    const int splits = look.halves ? HALF_SPLITS : SPLIT_COUNT;
    if (!look.unicode || best.error == 0)
        return best;
    /* With the count a constant, the compiler unrolls the loops. */
    switch (target->count) {
    case 2:
        return best_of_two(target, splits, best);
    case 3:
        return best_of_many(target, 3, splits, best);
    case 4:
        return best_of_many(target, 4, splits, best);
    default:
        return best_of_many(target, target->count, splits, best);
    }
}

static const Paint *commonest_paint(const Tile *tile)
{
    int most = 0;
    for (int i = 1; i < tile->count; i++)
        most = tile_count_pixels(tile->masks[i]) > tile_count_pixels(tile->masks[most]) ? i : most;
    return &tile->paints[most];
}

static uint32_t commonest_letter(const Tile *tile)
{
    const char letter = commonest_paint(tile)->letter;
    return letter != 0 ? (uint32_t)letter : ' ';
}

/* In ASCII without colour, the punctuation that is most like the quadrants that are solid. */
static Cell letter_cell(const Tile *tile)
{
    static const Mask quadrants[] = {UPPER_LEFT, UPPER_RIGHT, LOWER_LEFT, LOWER_RIGHT};
    static const char letters[] = " `'\",[/P.\\]Y_bd#";
    if (commonest_paint(tile)->solid && commonest_paint(tile)->letter == ' ')
        return (Cell){.glyph = ' ', .style = STYLE_REVERSE};
    unsigned set = 0;
    for (int quadrant = 0; quadrant < COUNT_OF(quadrants); quadrant++) {
        int balance = 0;
        for (int i = 0; i < tile->count; i++)
            balance += tile_count_pixels(tile->masks[i] & quadrants[quadrant]) *
                       (1 + tile->paints[i].emphasis) *
                       (tile->paints[i].solid && tile->paints[i].letter != ' ' ? 1 : -1);
        set |= (unsigned)(balance > 0) << quadrant;
    }
    return (Cell){.glyph = set != 0 ? (uint32_t)letters[set] : commonest_letter(tile)};
}

static Cell cell_of(Candidate candidate, const Tile *tile, Look look)
{
    if (look.depth != DEPTH_NONE)
        return (Cell){candidate.glyph, candidate.fg, candidate.bg, 0};
    if (!look.unicode)
        return letter_cell(tile);
    if (candidate.bg == WHITE)
        return (Cell){.glyph = candidate.glyph, .style = STYLE_REVERSE};
    return (Cell){.glyph = candidate.glyph == ' ' ? commonest_letter(tile) : candidate.glyph};
}

/* The least tolerance that allows an error in place of the best. */
static int loss(int error, Candidate best)
{
    return (error - best.error + TILE_PIXELS - 1) / TILE_PIXELS;
}

static Cell fresh_cell(Candidate flat, Candidate best, const Tile *tile, Look look)
{
    return cell_of(loss(flat.error, best) <= look.tolerance ? flat : best, tile, look);
}

Cell fitter_fit(const Tile *tile, Look look)
{
    if (tile->count == 1 && look.depth != DEPTH_NONE)
        return (Cell){' ', 0, look_colour(look, tile->paints[0].ink), 0};
    Target target;
    aim(&target, tile, look);
    const Candidate flat = best_flat(&target);
    return fresh_cell(flat, best_split(&target, look, flat), tile, look);
}

static int error_in(const Target *target, Mask mask, uint8_t colour)
{
    const Rgb rgb = colour_rgb(colour);
    int error = 0;
    int weight = STRAY_WEIGHT;
    for (int i = 0; i < target->count; i++) {
        error += tile_count_pixels(target->masks[i] & mask) * target->weights[i] *
                 colour_distance(rgb, target->rgbs[i]);
        weight = target->colours[i] == colour ? 1 : weight;
    }
    return error * weight;
}

/* Only a cell that the fitter could have made is kept, and so never text. */
static int error_of_keeping(const Target *target, const Cell *shown)
{
    const Mask mask = fitter_glyph_mask(shown->glyph);
    if (mask == 0)
        return shown->glyph == ' ' ? error_in(target, MASK_ALL, shown->bg) : INT_MAX / 2;
    return error_in(target, mask, shown->fg) + error_in(target, ~mask, shown->bg);
}

void fitter_put(Canvas *canvas, int x, int y, const Tile *tile)
{
    const Look look = canvas->look;
    const Cell *const shown = look.tolerance > 0 ? canvas_shown(canvas, x, y) : NULL;
    if (shown == NULL || look.depth == DEPTH_NONE) {
        canvas_put_cell(canvas, x, y, fitter_fit(tile, look));
        return;
    }
    if (tile->count == 1 && shown->glyph == ' ' &&
        shown->bg == look_colour(look, tile->paints[0].ink)) {
        canvas_put_cell(canvas, x, y, *shown);
        return;
    }
    Target target;
    aim(&target, tile, look);
    const int kept = error_of_keeping(&target, shown);
    const Candidate flat = best_flat(&target);
    /* What is within the tolerance of perfection needs no search for a better fit. */
    const Candidate best =
        kept <= look.tolerance * TILE_PIXELS ? flat : best_split(&target, look, flat);
    canvas_put_cell(canvas, x, y,
                    loss(kept, best) <= look.tolerance ? *shown
                                                       : fresh_cell(flat, best, tile, look));
}

void fitter_unfit(Tile *tile, Cell cell, Look look)
{
    const Mask mask = fitter_glyph_mask(cell.glyph);
    const bool reversed = look.depth == DEPTH_NONE && (cell.style & STYLE_REVERSE) != 0;
    const char letter = (char)(look.depth == DEPTH_NONE && cell.glyph <= '~' ? cell.glyph : 0);
    tile_fill(tile, (Paint){.ink = {cell.bg, cell.bg}, .solid = reversed, .letter = letter});
    tile_paint(tile, mask, (Paint){.ink = {cell.fg, cell.fg}, .solid = !reversed});
}
