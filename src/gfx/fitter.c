#include "gfx/fitter.h"

#include <limits.h>

#include "gfx/colour.h"
#include "gfx/split.h"

#define LOWER(eighths) (MASK_ALL << (8 - (eighths)) * 8)
#define LEFT(eighths) (((1U << (eighths)) - 1) * MASK_FIRST_COLUMN)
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
/* clang-format on */

/* A tile in the colours that the terminal has. Without colour they are BLACK and WHITE. */
typedef struct {
    SplitCosts split;
    uint8_t colours[TILE_PAINTS_MAX];
    Rgb rgbs[TILE_PAINTS_MAX];
    int weights[TILE_PAINTS_MAX];
    int sizes[TILE_PAINTS_MAX]; /* in pixels */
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
    SplitCosts *const split = &target->split;
    split->count = tile->count;
    split->masks = tile->masks;
    for (int i = 0; i < tile->count; i++) {
        const uint8_t colour = colour_of(look, &tile->paints[i]);
        const Rgb rgb = colour_rgb(colour);
        const int weight = 1 + tile->paints[i].emphasis;
        const int size = tile_count_pixels(tile->masks[i]);
        int flat_error = 0;
        for (int other = 0; other < i; other++) {
            const int distance = colour_distance(rgb, target->rgbs[other]);
            split->costs[i][other] = distance * target->weights[other];
            split->costs[other][i] = distance * weight;
            flat_error += split->costs[i][other] * target->sizes[other];
            split->flat_errors[other] += split->costs[other][i] * size;
        }
        split->costs[i][i] = 0;
        split->flat_errors[i] = flat_error;
        target->colours[i] = colour;
        target->rgbs[i] = rgb;
        target->weights[i] = weight;
        target->sizes[i] = size;
    }
}

static inline Candidate best_flat(const Target *target)
{
    const int *const errors = target->split.flat_errors;
    int best = 0;
    for (int i = 1; i < target->split.count; i++)
        best = errors[i] < errors[best] ? i : best;
    return (Candidate){' ', 0, target->colours[best], errors[best]};
}

static inline Candidate best_fit(const Target *target, Look look, Candidate flat)
{
    if (!look.unicode || flat.error == 0)
        return flat;
    const Split split = split_best(&target->split, look.halves);
    if (split.error >= flat.error)
        return flat;
    return (Candidate){split.glyph, target->colours[split.inside], target->colours[split.outside],
                       split.error};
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
    return fresh_cell(flat, best_fit(&target, look, flat), tile, look);
}

/* Only a cell that the fitter could have made is kept, and so never text. */
static int error_of_keeping(const Target *target, const Cell *shown)
{
    const Mask mask = fitter_glyph_mask(shown->glyph);
    if (mask == 0 && shown->glyph != ' ')
        return INT_MAX / 2;
    const Rgb fg = colour_rgb(shown->fg);
    const Rgb bg = colour_rgb(shown->bg);
    int fg_error = 0;
    int bg_error = 0;
    bool has_fg = false;
    bool has_bg = false;
    for (int i = 0; i < target->split.count; i++) {
        const int inside = tile_count_pixels(target->split.masks[i] & mask);
        const int outside = target->sizes[i] - inside;
        fg_error += inside * target->weights[i] * colour_distance(fg, target->rgbs[i]);
        bg_error += outside * target->weights[i] * colour_distance(bg, target->rgbs[i]);
        has_fg |= target->colours[i] == shown->fg;
        has_bg |= target->colours[i] == shown->bg;
    }
    return fg_error * (has_fg ? 1 : STRAY_WEIGHT) + bg_error * (has_bg ? 1 : STRAY_WEIGHT);
}

Cell fitter_fit_over(const Tile *tile, Look look, const Cell *shown)
{
    if (shown == NULL || look.tolerance == 0 || look.depth == DEPTH_NONE)
        return fitter_fit(tile, look);
    if (tile->count == 1 && shown->glyph == ' ' &&
        shown->bg == look_colour(look, tile->paints[0].ink))
        return *shown;
    Target target;
    aim(&target, tile, look);
    const int kept = error_of_keeping(&target, shown);
    /* What is within the tolerance of perfection needs no search for a better fit. */
    if (kept <= look.tolerance * TILE_PIXELS)
        return *shown;
    const Candidate flat = best_flat(&target);
    const Candidate best = best_fit(&target, look, flat);
    return loss(kept, best) <= look.tolerance ? *shown : fresh_cell(flat, best, tile, look);
}

void fitter_put(Canvas *canvas, int x, int y, const Tile *tile)
{
    canvas_put_cell(canvas, x, y, fitter_fit_over(tile, canvas->look, canvas_shown(canvas, x, y)));
}

Ink fitter_paper(const Canvas *canvas, Vec at)
{
    const Cell *const under = canvas_at(canvas, floor_int(at.x), floor_int(at.y));
    const uint8_t colour = under != NULL ? fitter_main_colour(*under) : 0;
    return (Ink){colour, colour};
}

void fitter_stamp(Canvas *canvas, Vec at, uint32_t glyph, Ink ink, uint16_t style)
{
    canvas_put(canvas, floor_int(at.x), floor_int(at.y), glyph,
               (Pen){ink, fitter_paper(canvas, at), style});
}

void fitter_unfit(Tile *tile, Cell cell, Look look)
{
    const Mask mask = fitter_glyph_mask(cell.glyph);
    const bool reversed = look.depth == DEPTH_NONE && (cell.style & STYLE_REVERSE) != 0;
    const char letter = (char)(look.depth == DEPTH_NONE && cell.glyph <= '~' ? cell.glyph : 0);
    tile_fill(tile, (Paint){.ink = {cell.bg, cell.bg}, .solid = reversed, .letter = letter});
    tile_paint(tile, mask, (Paint){.ink = {cell.fg, cell.fg}, .solid = !reversed});
}
