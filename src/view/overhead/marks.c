#include "view/overhead/marks.h"

#include "view/palette.h"

/* Each surface has a letter of its own, on a share of its cells. Colour needs fewer of them. */
static const struct {
    char letter;
    Ink ink;
    double share;
    double in_colour; /* what is kept of that share */
} MARKS[SURFACE_COUNT] = {
    [SURFACE_DIRT] = {',', {137, YELLOW}, 0.09, 0.3},
    [SURFACE_ICE] = {'/', {231, WHITE}, 0.12, 0.6},
    [SURFACE_OIL] = {'%', {16, BLACK}, 1, 1},
    [SURFACE_BOOST] = {'>', {214, YELLOW}, 1, 1},
    [SURFACE_GRASS] = {'"', {22, BLACK}, 0.2, 0},
    [SURFACE_GRAVEL] = {':', {95, BLACK}, 0.45, 0.15},
    [SURFACE_SNOW] = {'\'', {250, CYAN}, 0.35, 0},
};

int marks_stripe(const Track *track, TrackPos pos, double length)
{
    /* The lap has a whole number of pairs, so that the pattern meets itself. */
    const int count = 2 * greater_int(1, round_int(track->length / length / 2));
    return modulo(floor_int(pos.distance / track->length * count), 2);
}

char marks_arrow(Vec direction)
{
    if (fabs(direction.x) >= fabs(direction.y))
        return direction.x < 0 ? '<' : '>';
    return direction.y < 0 ? '^' : 'v';
}

bool marks_on_finish(const Track *track, const Ground *ground, double depth)
{
    const double past = wrap_period(ground->pos.distance, track->length);
    return ground->edge <= 0 && past < depth;
}

Rng marks_rng(Vec at, Vec cell)
{
    return rng_at(floor_int(at.x / cell.x), floor_int(at.y / cell.y));
}

uint32_t marks_surface(const Ground *ground, Vec at, Vec cell, double density)
{
    Rng rng = marks_rng(at, cell);
    if (rng_between(&rng, 0, 1) >= MARKS[ground->surface].share * density)
        return 0;
    if (ground->surface == SURFACE_BOOST && ground->station != NULL)
        return (uint32_t)marks_arrow(ground->station->tangent);
    return (uint32_t)MARKS[ground->surface].letter;
}

uint32_t marks_land(const Track *track, Vec at, Vec cell, double density)
{
    static const char stars[] = ".....++*";
    static const double SHARE = 0.03; /* of the cells */
    const Palette *const palette = palette_of(track->info.theme);
    Rng rng = marks_rng(at, cell);
    if (rng_between(&rng, 0, 1) >= SHARE * density)
        return 0;
    if (palette->scenery == SCENERY_STARS)
        return (uint32_t)stars[rng_below(&rng, COUNT_OF(stars) - 1)];
    return (uint32_t)palette->tuft;
}

Seam marks_seam(const Track *track, const Ground *ground, Vec at, Vec cell)
{
    const Torus world = track->info.world;
    if (!track->info.fixed_camera || ground->station == NULL || ground->edge > 0)
        return SEAM_NONE;
    const Vec way = ground->station->tangent;
    if (fabs(way.x) >= fabs(way.y))
        return fabs(wrap_signed(at.x, world.width)) < cell.x ? SEAM_SIDES : SEAM_NONE;
    return fabs(wrap_signed(at.y, world.height)) < cell.y ? SEAM_ENDS : SEAM_NONE;
}

Cell marks_seam_sign(Look look, Seam seam, Vec direction)
{
    static const Pen pens[] = {
        [SEAM_SIDES] = {{123, CYAN}, {24, BLACK}, 0}, [SEAM_ENDS] = {{157, GREEN}, {22, BLACK}, 0}};
    return canvas_cell(look, (uint32_t)marks_arrow(direction), pens[seam]);
}

Cell marks_surface_cell(const Ground *ground, Look look, Vec at, Vec cell, Ink ink, double density)
{
    const uint32_t mark = marks_surface(ground, at, cell,
                                        ink.basic == BLACK && look.depth == DEPTH_BASIC
                                            ? density
                                            : density * MARKS[ground->surface].in_colour);
    return canvas_cell(look, mark != 0 ? mark : ' ', (Pen){MARKS[ground->surface].ink, ink, 0});
}
