#include "view/scenery.h"

static int plot_along(double at, double period, double size, double *offset)
{
    if (period > 0) {
        size = period / (2 * greater_int(1, round_int(period / size / 2)));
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

/* The plot's one object, placed at random within `play` of its centre. NULL if it has none. */
static const Ink *object_in(const Palette *palette, Plot *plot, double play)
{
    plot->offset.x += rng_between(&plot->rng, -play, play);
    plot->offset.y += rng_between(&plot->rng, -play, play);
    const Ink *const inks = palette->props[rng_below(&plot->rng, 2)];
    return rng_between(&plot->rng, 0, 1) < palette->density ? inks : NULL;
}

static bool stands_clear(const Track *track, Vec at, const Plot *plot, double radius)
{
    return ground_at(track, vec_sub(at, plot->offset)).wall > radius + 1;
}

static Ink trees(const Track *track, const Palette *palette, Vec at)
{
    Plot plot = scenery_plot(track->info.world, at, 14);
    const Ink *const inks = object_in(palette, &plot, 2.2);
    const double radius = rng_between(&plot.rng, 3.4, 4.8);
    if (inks == NULL || vec_length(plot.offset) > radius || !stands_clear(track, at, &plot, radius))
        return palette->land;
    return inks[vec_length(vec_add(plot.offset, (Vec){1, 1})) < 0.68 * radius];
}

static Ink blocks(const Track *track, const Palette *palette, Vec at, const Ground *ground)
{
    static const double PAVEMENT = 3.5, SHADE = 3;
    Plot plot = scenery_plot(track->info.world, at, 21);
    const Ink *const inks = object_in(palette, &plot, 0.8);
    const double half_width = rng_between(&plot.rng, 6.5, 9);
    const double half_height = rng_between(&plot.rng, 6.5, 9);
    if (inks == NULL || fabs(plot.offset.x) > half_width || fabs(plot.offset.y) > half_height ||
        ground->wall < PAVEMENT)
        return palette->land;
    return inks[plot.offset.x < half_width - SHADE && plot.offset.y < half_height - SHADE];
}

static Ink waves(const Track *track, const Palette *palette, Vec at, const Ground *ground,
                 double pixel)
{
    static const double SHORE = 5.5, SHALLOWS = 7.5;
    if (ground->wall < SHALLOWS)
        return palette->props[1][ground->wall >= SHORE];
    Plot plot = scenery_plot(track->info.world, at, 13);
    const Ink *const inks = object_in(palette, &plot, 3);
    if (inks == NULL || fabs(plot.offset.x) > 3.4 || fabs(plot.offset.y) > pixel / 2)
        return palette->land;
    return palette->props[0][inks == palette->props[1]];
}

static Ink crowd(const Track *track, const Palette *palette, Vec at, const Ground *ground)
{
    static const double FRONT = 3.2, BACK = 7.6;
    if (ground->wall < FRONT || ground->wall > BACK)
        return palette->land;
    Plot seat = scenery_plot(track->info.world, at, 1.8);
    const Ink *const inks = object_in(palette, &seat, 0);
    return inks != NULL ? inks[rng_below(&seat.rng, 2)] : palette->props[1][1];
}

static Ink grid(const Track *track, const Palette *palette, Vec at, double pixel)
{
    const Plot plot = scenery_plot(track->info.world, at, 12);
    const int lines = (plot.offset.x >= 0 && plot.offset.x < pixel) +
                      (plot.offset.y >= 0 && plot.offset.y < pixel);
    return lines > 0 ? palette->props[0][lines - 1] : palette->land;
}

/* Clouds of gas. The stars before them are glyphs, and not pixels. */
static Ink clouds(const Track *track, const Palette *palette, Vec at)
{
    Plot plot = scenery_plot(track->info.world, at, 64);
    const double radius = rng_between(&plot.rng, -10, 27);
    Plot wisp = scenery_plot(track->info.world, at, 3);
    const double distance = vec_length(plot.offset) + rng_between(&wisp.rng, 0, 5);
    return distance < radius ? palette->props[1][distance < 0.55 * radius] : palette->land;
}

Ink scenery_ink(const Track *track, Vec at, const Ground *ground, double pixel)
{
    const Palette *const palette = palette_of(track->info.theme);
    switch (palette->scenery) {
    case SCENERY_TREES:
        return trees(track, palette, at);
    case SCENERY_BLOCKS:
        return blocks(track, palette, at, ground);
    case SCENERY_WAVES:
        return waves(track, palette, at, ground, pixel);
    case SCENERY_CROWD:
        return crowd(track, palette, at, ground);
    case SCENERY_GRID:
        return grid(track, palette, at, pixel);
    case SCENERY_STARS:
        return clouds(track, palette, at);
    }
    return palette->land;
}
