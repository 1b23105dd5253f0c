#include "view/overhead/scenery.h"
#include "view/pictures.h"

#include <string.h>

static const double PROP_PLOT = 15;  /* metres; each holds one prop at most */
static const double ART_PIXEL = 1.5; /* metres to a character of a picture */
static const double ART_PIXEL_MAX = 1.7;
static const double WALL_BERTH = 1.5;   /* metres from a wall's face to the nearest prop */
static const double SKETCH_ROW_MAX = 4; /* metres */

/* An even number, so that a pattern of alternate plots meets itself at a seam. */
static int plots_in(double period, double size)
{
    return 2 * greater_int(1, round_int(period / size / 2));
}

static int plot_along(double at, double period, double size, double *offset)
{
    if (period > 0) {
        size = period / plots_in(period, size);
        at = wrap_period(at, period);
    }
    const int index = floor_int(at / size);
    *offset = at - (index + 0.5) * size;
    return index;
}

Plot scenery_plot(Torus world, Vec at, double size)
{
    Plot plot;
    plot.x = plot_along(at.x, world.width, size, &plot.offset.x);
    plot.y = plot_along(at.y, world.height, size, &plot.offset.y);
    plot.rng = rng_at(plot.x, plot.y);
    return plot;
}

/* The two lines of a grid that a place lies between, and how far it has eased toward the second. */
typedef struct {
    int lines[2];
    double share;
} Span;

static Span span_along(double at, double period, double size)
{
    const int count = period > 0 ? plots_in(period, size) : 0;
    const double steps = count > 0 ? at / period * count : at / size;
    const int line = floor_int(steps);
    const double past = steps - line;
    const double share = past * past * (3 - 2 * past);
    if (count == 0)
        return (Span){{line, line + 1}, share};
    return (Span){{modulo(line, count), modulo(line + 1, count)}, share};
}

/* Smooth noise from 0 to 1, whose rises are `size` metres apart. */
static double swell(Torus world, Vec at, double size)
{
    const Span across = span_along(at.x, world.width, size);
    const Span down = span_along(at.y, world.height, size);
    double rows[2];
    for (int i = 0; i < 2; i++) {
        Rng left = rng_at(across.lines[0], down.lines[i]);
        Rng right = rng_at(across.lines[1], down.lines[i]);
        rows[i] = lerp(rng_between(&left, 0, 1), rng_between(&right, 0, 1), across.share);
    }
    return lerp(rows[0], rows[1], down.share);
}

static int level_at(Torus world, const Palette *palette, Vec at)
{
    static const double RIPPLE_SIZE = 0.37, RIPPLE_SHARE = 0.28; /* hides the noise's grid */
    const double height = lerp(swell(world, at, palette->relief),
                               swell(world, at, RIPPLE_SIZE * palette->relief), RIPPLE_SHARE);
    int level = 0;
    while (level + 1 < PALETTE_LEVELS && height > palette->levels[level].top)
        level++;
    return level;
}

Ink scenery_land(const Track *track, Vec at)
{
    const Palette *const palette = palette_of(track->info.theme);
    return palette->levels[level_at(track->info.world, palette, at)].ink;
}

/* Odd rows are set half a plot along, or woods would look like orchards. */
static Plot staggered_plot(Torus world, Vec at, double size)
{
    at.x += modulo(scenery_plot(world, at, size).y, 2) * size / 2;
    return scenery_plot(world, at, size);
}

static const Prop *choose_prop(const Palette *palette, int level, Rng *rng)
{
    double draw = rng_between(rng, 0, 1);
    for (int i = 0; i < PALETTE_PROPS; i++) {
        if (palette->props[i].level != level)
            continue;
        draw -= palette->props[i].share;
        if (draw < 0)
            return &palette->props[i];
    }
    return NULL;
}

/* A picture stays crisp if each of its characters covers a whole number of pixels. */
static double art_pixel(double pixel)
{
    const double whole = pixel * greater_int(1, round_int(ART_PIXEL / pixel));
    return whole <= ART_PIXEL_MAX ? whole : ART_PIXEL;
}

/* The prop of the plot that a place is in, or NULL. `offset` is from its centre to the place. */
static const Prop *prop_near(Torus world, const Palette *palette, Vec at, Vec *offset)
{
    Plot plot = staggered_plot(world, at, PROP_PLOT);
    const int level = level_at(world, palette, vec_sub(at, plot.offset));
    const Prop *const prop = choose_prop(palette, level, &plot.rng);
    if (prop == NULL)
        return NULL;
    const Vec half = vec_scale(pictures_size(pictures_in_colour(prop->picture)), ART_PIXEL_MAX / 2);
    offset->x = plot.offset.x + rng_between(&plot.rng, -1, 1) * (PROP_PLOT / 2 - half.x);
    offset->y = plot.offset.y + rng_between(&plot.rng, -1, 1) * (PROP_PLOT / 2 - half.y);
    return prop;
}

static bool clear_of_walls(const Track *track, const Prop *prop, Vec centre)
{
    const Vec half = vec_scale(pictures_size(pictures_in_colour(prop->picture)), ART_PIXEL_MAX / 2);
    const double berth = lesser(greater(half.x, half.y) + WALL_BERTH, GROUND_REACH);
    return ground_at(track, centre).wall >= berth;
}

/* NULL where no prop covers the place. */
static const Ink *prop_ink(const Track *track, const Palette *palette, Vec at, Vec pixel)
{
    Vec offset;
    const Prop *const prop = prop_near(track->info.world, palette, at, &offset);
    if (prop == NULL)
        return NULL;
    const char digit = pictures_at(pictures_in_colour(prop->picture), offset,
                                   (Vec){art_pixel(pixel.x), art_pixel(pixel.y)});
    if (digit == ' ' || !clear_of_walls(track, prop, vec_sub(at, offset)))
        return NULL;
    return &prop->inks[digit - '0'];
}

static char prop_sketch(const Track *track, const Palette *palette, Vec at, Vec cell)
{
    Vec offset;
    const Prop *const prop = prop_near(track->info.world, palette, at, &offset);
    if (prop == NULL)
        return 0;
    const char glyph = pictures_at(pictures_in_letters(prop->picture), offset, cell);
    if (glyph == ' ' || !clear_of_walls(track, prop, vec_sub(at, offset)))
        return 0;
    return glyph;
}

typedef struct {
    Plot plot;
    Vec half; /* of its size */
} Block;

/* Whether a building covers the place. They shrink to keep back from the walls. */
static bool block_at(const Track *track, Vec at, Block *block)
{
    static const double SIZE = 18, HALF_MIN = 5.5, HALF_MAX = 8;
    Plot *const plot = &block->plot;
    *plot = scenery_plot(track->info.world, at, SIZE);
    const double room = ground_at(track, vec_sub(at, plot->offset)).wall;
    const double most = room < GROUND_REACH ? room - 2 * WALL_BERTH : HALF_MAX;
    block->half.x = lesser(rng_between(&plot->rng, HALF_MIN, HALF_MAX), most);
    block->half.y = lesser(rng_between(&plot->rng, HALF_MIN, HALF_MAX), most);
    return most >= HALF_MIN / 2 && fabs(plot->offset.x) <= block->half.x &&
           fabs(plot->offset.y) <= block->half.y;
}

/* A roof above a south face with a row of windows. */
static const Ink *block_ink(const Track *track, const Palette *palette, Vec at, Vec pixel)
{
    enum { ROOFS = 3, FACE = ROOFS, LIT_WINDOW, DARK_WINDOW };
    enum { FACE_ROWS = 3, WINDOW_ROW = 1, WINDOW_COLUMNS = 3 };
    Block block;
    if (!block_at(track, at, &block))
        return NULL;
    const int row = floor_int((block.half.y - block.plot.offset.y) / art_pixel(pixel.y));
    const int column = floor_int((block.half.x + block.plot.offset.x) / art_pixel(pixel.x));
    if (row >= FACE_ROWS)
        return &palette->trims[rng_below(&block.plot.rng, ROOFS)];
    if (row != WINDOW_ROW || column % WINDOW_COLUMNS == 0)
        return &palette->trims[FACE];
    const bool lit = (rng_next(&block.plot.rng) >> (column / WINDOW_COLUMNS) & 1) != 0;
    return &palette->trims[lit ? LIT_WINDOW : DARK_WINDOW];
}

static char block_sketch(const Track *track, Vec at, Vec cell)
{
    Block block;
    if (!block_at(track, at, &block))
        return 0;
    const Vec offset = block.plot.offset;
    const bool side = block.half.x - fabs(offset.x) < cell.x;
    if (block.half.y + offset.y < cell.y)
        return side ? 0 : '_';
    if (side)
        return '|';
    return block.half.y - offset.y < cell.y ? '_' : 0;
}

static const Ink *grid_ink(const Track *track, const Palette *palette, Vec at, Vec pixel)
{
    static const double MESH = 12; /* metres */
    const Vec offset = scenery_plot(track->info.world, at, MESH).offset;
    const bool on_line =
        (offset.x >= 0 && offset.x < pixel.x) || (offset.y >= 0 && offset.y < pixel.y);
    return on_line ? &palette->trims[0] : NULL;
}

Ink scenery_ink(const Track *track, Vec at, const Ground *ground, Vec pixel)
{
    static const double SHALLOWS = 6; /* metres from the wall's face */
    const Palette *const palette = palette_of(track->info.theme);
    const Ink *ink = palette->scenery == SCENERY_BLOCKS ? block_ink(track, palette, at, pixel)
                                                        : prop_ink(track, palette, at, pixel);
    if (ink == NULL && palette->scenery == SCENERY_GRID)
        ink = grid_ink(track, palette, at, pixel);
    if (ink != NULL)
        return *ink;
    const Ink land = scenery_land(track, at);
    const bool shallow = palette->scenery == SCENERY_SHORE && ground->wall < SHALLOWS &&
                         land.rich == palette->land.rich;
    return shallow ? palette->trims[0] : land;
}

char scenery_sketch(const Track *track, Vec at, Vec cell)
{
    const Palette *const palette = palette_of(track->info.theme);
    if (palette->scenery == SCENERY_BLOCKS)
        return block_sketch(track, at, cell);
    /* A sketch cannot shrink, so from further off it would overflow its plot. */
    if (cell.y > SKETCH_ROW_MAX)
        return 0;
    return prop_sketch(track, palette, at, cell);
}
