#include "gfx/split.h"

#include <limits.h>

/* Four splits are tried at once. The errors are whole numbers small enough for a float to be exact,
 * and are floats only because every processor can multiply those four at a time. */
enum { LANES = 4, GROUPS = 5 };
typedef int32_t Ints __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));

/* Every way to split a cell, once: swapping the colours gives the others. The lower half stands
 * for the upper, which xterm draws short of the cell's top. Of two equal fits the earlier wins. */
enum { HALF_SPLITS = 2, SPLIT_COUNT = 19 };
/* clang-format off */
static const uint16_t GLYPHS[SPLIT_COUNT] = {
    0x2584, 0x258c,
    0x2596, 0x2597, 0x2598, 0x259d, 0x259e,
    0x2582, 0x2586, 0x2583, 0x2585, 0x2581, 0x2587,
    0x258e, 0x258a, 0x258d, 0x258b, 0x258f, 0x2589,
};

/* The index in GLYPHS of what each lane tries. */
static const Ints TRIED[GROUPS] = {
    {12, 9,  17, 16},          /* the lower 7 and 3 eighths, and the left 1 and 5 */
    {8,  7,  13, 14},          /* 6 and 2; 2 and 6 */
    {10, 11, 15, 18},          /* 5 and 1; 3 and 7 */
    {0,  6,  1,  SPLIT_COUNT}, /* the lower half, two opposite quadrants, and the left half */
    {4,  5,  2,  3},           /* each quadrant, in reading order */
};
/* clang-format on */

static const Mask BYTES = 0x0101010101010101U, NIBBLES = 0x0f0f0f0f0f0f0f0fU;

/* Byte n counts the pixels in columns 0 to n. */
static inline uint64_t count_columns(Mask mask)
{
    uint64_t pairs = 0; /* byte n has the counts of columns n and n + 4, in its two halves */
#pragma GCC unroll 4
    for (int x = 0; x < TILE_SIDE / 2; x++)
        pairs |= (mask >> x & 0x1111111111111111U) * BYTES >> 56 << 8 * x;
    return ((pairs | pairs << 28) & NIBBLES) * BYTES;
}

/* How many of a mask's pixels each of TRIED covers. */
static inline void count_covered(Mask mask, Floats covered[GROUPS])
{
    const Mask pairs = mask - (mask >> 1 & 0x5555555555555555U);
    const Mask halves = (pairs & 0x3333333333333333U) + (pairs >> 2 & 0x3333333333333333U);
    /* Byte n of each of these counts rows 0 to n. */
    const uint64_t left = (halves & NIBBLES) * BYTES;
    const uint64_t right = (halves >> 4 & NIBBLES) * BYTES;
    const Ints upper = {(int32_t)(left >> 24 & 0xff), (int32_t)(right >> 24 & 0xff)};
    const Ints quadrants = {upper[0], upper[1], (int32_t)(left >> 56) - upper[0],
                            (int32_t)(right >> 56) - upper[1]};
    const uint64_t below = ((left + right) >> 56) * BYTES - (left + right);
    const uint64_t rows = below | (uint64_t)(quadrants[1] + quadrants[2]) << 56;
    const uint64_t columns = count_columns(mask);
    const Ints packed = {(int32_t)rows, (int32_t)(rows >> 32), (int32_t)columns,
                         (int32_t)(columns >> 32)};
#pragma GCC unroll 4
    for (int group = 0; group < GROUPS - 1; group++)
        covered[group] = __builtin_convertvector(packed >> 8 * group & 0xff, Floats);
    covered[GROUPS - 1] = __builtin_convertvector(quadrants, Floats);
}

/* `wanted` is the result of a comparison. */
static inline Ints choose(Ints wanted, Ints then, Ints otherwise)
{
    return otherwise ^ ((then ^ otherwise) & wanted);
}

static inline Ints lesser_ints(Ints a, Ints b)
{
    return choose(a < b, a, b);
}

/* Each error is kept with an index in its lowest bits, so one comparison finds both. */
enum { PAINT_BITS = 3, GLYPH_BITS = 5, PAINT_MASK = 7, GLYPH_MASK = 31 };

/* For each split, the least error of one colour inside the glyph, and of one outside it. */
typedef struct {
    Ints inside[GROUPS], outside[GROUPS];
} Sides;

static inline void try_colour(Sides *sides, const SplitCosts *costs, int shown,
                              Floats covered[][GROUPS])
{
    Floats errors[GROUPS] = {{0}};
    for (int i = 0; i < costs->count; i++) {
        const float cost = (float)costs->costs[shown][i];
#pragma GCC unroll 5
        for (int group = 0; group < GROUPS; group++)
            errors[group] += covered[i][group] * cost;
    }
    const int all = costs->flat_errors[shown] << PAINT_BITS | shown;
#pragma GCC unroll 5
    for (int group = 0; group < GROUPS; group++) {
        const Ints error = __builtin_convertvector(errors[group], Ints) << PAINT_BITS;
        sides->inside[group] = lesser_ints(sides->inside[group], error | shown);
        sides->outside[group] = lesser_ints(sides->outside[group], all - error);
    }
}

Split split_best(const SplitCosts *costs, bool halves)
{
    static const Ints NONE = {INT_MAX, INT_MAX, INT_MAX, INT_MAX};
    Floats covered[TILE_PAINTS_MAX][GROUPS];
    for (int i = 0; i < costs->count; i++)
        count_covered(costs->masks[i], covered[i]);
    Sides sides = {{NONE, NONE, NONE, NONE, NONE}, {NONE, NONE, NONE, NONE, NONE}};
    for (int shown = 0; shown < costs->count; shown++)
        try_colour(&sides, costs, shown, covered);
    const Ints allowed = (Ints){0} + (halves ? HALF_SPLITS : SPLIT_COUNT);
    Ints least = NONE;
    Ints paints = {0};
#pragma GCC unroll 5
    for (int group = 0; group < GROUPS; group++) {
        const Ints inside = sides.inside[group];
        const Ints outside = sides.outside[group];
        const Ints error = (inside >> PAINT_BITS) + (outside >> PAINT_BITS);
        const Ints ranked = error << GLYPH_BITS | TRIED[group];
        const Ints better = (ranked < least) & (TRIED[group] < allowed);
        least = choose(better, ranked, least);
        paints = choose(better, inside << PAINT_BITS | (outside & PAINT_MASK), paints);
    }
    int best = 0;
    for (int lane = 1; lane < LANES; lane++)
        best = least[lane] < least[best] ? lane : best;
    return (Split){GLYPHS[least[best] & GLYPH_MASK], paints[best] >> PAINT_BITS & PAINT_MASK,
                   paints[best] & PAINT_MASK, least[best] >> GLYPH_BITS};
}
