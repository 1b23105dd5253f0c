#include "view/overhead/terrain.h"

#include "view/overhead/scenery.h"

/* Lengths are in metres. */
static const double WALL_THICKNESS = 1.6, FINISH_DEPTH = 3;
static const double KERB_STRIPE = 5, WALL_STRIPE = 9, VERGE_STRIPE = 12, LANE_DASH = 8;
static const double PLAIN_WALL_STRIPE = 24;
static const double COARSEST_TEXTURE = 2.4; /* to a pixel */

/* Each surface has a glyph of its own, on a share of its cells. Colour needs fewer than lines do.
 */
static const struct {
    char glyph;
    Ink ink;
    double share;
    double in_colour; /* what is kept of that share */
} MARKS[SURFACE_COUNT] = {
    [SURFACE_DIRT] = {',', {130, YELLOW}, 0.09, 0.3},
    [SURFACE_ICE] = {'~', {117, CYAN}, 0.12, 0.4},
    [SURFACE_OIL] = {'%', {16, BLACK}, 1, 1},
    [SURFACE_BOOST] = {'>', {226, RED}, 1, 1},
    [SURFACE_GRASS] = {'"', {22, BLACK}, 0.2, 0},
    [SURFACE_GRAVEL] = {':', {95, BLACK}, 0.45, 0.25},
    [SURFACE_SNOW] = {'\'', {250, CYAN}, 0.35, 0},
};

/* The surfaces that no theme changes. */
static const Ink DIRT = {52, BLACK}, ICE = {24, BLUE}, OIL = {54, MAGENTA}, BOOST = {166, YELLOW};
static const Ink SNOW[2] = {{231, WHITE}, {254, WHITE}};
static const Ink FINISH[2] = {{255, WHITE}, {16, BLACK}};
static const Ink ROCK_SHADE = {241, BLUE}, ROCK_LIT = {250, WHITE}, ROCK_CRATER = {246, CYAN};

typedef enum {
    GRAIN_FLAT,    /* for a slow link */
    GRAIN_DISTANT, /* fine patterns would be noise */
    GRAIN_FINE,
} Grain;

typedef struct {
    const Track *track;
    const Palette *palette;
    Vec at;
    Vec pixel; /* its size */
    Grain grain;
} Sample;

int terrain_stripe(const Track *track, TrackPos pos, double length)
{
    /* The lap has a whole number of pairs, so that the pattern meets itself. */
    const int count = 2 * greater_int(1, round_int(track->length / length / 2));
    return modulo(floor_int(pos.distance / track->length * count), 2);
}

char terrain_arrow(Vec direction)
{
    if (fabs(direction.x) >= fabs(direction.y))
        return direction.x < 0 ? '<' : '>';
    return direction.y < 0 ? '^' : 'v';
}

bool terrain_on_finish(const Track *track, const Ground *ground, double depth)
{
    const double past = wrap_period(ground->pos.distance, track->length);
    return ground->edge <= 0 && past < depth;
}

static Rng cell_rng(Vec at, Vec cell)
{
    return rng_at(floor_int(at.x / cell.x), floor_int(at.y / cell.y));
}

uint32_t terrain_surface_mark(const Ground *ground, Vec at, Vec cell, double density)
{
    Rng rng = cell_rng(at, cell);
    if (rng_between(&rng, 0, 1) >= MARKS[ground->surface].share * density)
        return 0;
    if (ground->surface == SURFACE_BOOST && ground->station != NULL)
        return (uint32_t)terrain_arrow(ground->station->tangent);
    return (uint32_t)MARKS[ground->surface].glyph;
}

uint32_t terrain_land_mark(const Track *track, Vec at, Vec cell, double density)
{
    static const char stars[] = ".....++*";
    static const double SHARE = 0.03; /* of the cells */
    const Palette *const palette = palette_of(track->info.theme);
    Rng rng = cell_rng(at, cell);
    if (rng_between(&rng, 0, 1) >= SHARE * density)
        return 0;
    if (palette->scenery == SCENERY_STARS)
        return (uint32_t)stars[rng_below(&rng, COUNT_OF(stars) - 1)];
    return (uint32_t)palette->tuft;
}

Seam terrain_seam(const Track *track, const Ground *ground, Vec at, Vec cell)
{
    const Torus world = track->info.world;
    if (!track->info.fixed_camera || ground->station == NULL || ground->edge > 0)
        return SEAM_NONE;
    const Vec way = ground->station->tangent;
    if (fabs(way.x) >= fabs(way.y))
        return fabs(wrap_signed(at.x, world.width)) < cell.x ? SEAM_SIDES : SEAM_NONE;
    return fabs(wrap_signed(at.y, world.height)) < cell.y ? SEAM_ENDS : SEAM_NONE;
}

Cell terrain_seam_sign(Look look, Seam seam, Vec direction)
{
    static const Pen pens[] = {
        [SEAM_SIDES] = {{123, CYAN}, {24, BLACK}, 0}, [SEAM_ENDS] = {{157, GREEN}, {22, BLACK}, 0}};
    return canvas_cell(look, (uint32_t)terrain_arrow(direction), pens[seam]);
}

static int stripe(const Sample *sample, TrackPos pos, double length)
{
    return sample->grain == GRAIN_FINE ? terrain_stripe(sample->track, pos, length) : 0;
}

static Ink surface_ink(const Sample *sample, const Ground *ground)
{
    const Palette *const palette = sample->palette;
    switch (ground->surface) {
    case SURFACE_KERB:
        return palette->kerb[stripe(sample, ground->pos, KERB_STRIPE)];
    case SURFACE_GRASS:
        return palette->grass[stripe(sample, ground->pos, VERGE_STRIPE)];
    case SURFACE_GRAVEL:
        return palette->gravel[stripe(sample, ground->pos, VERGE_STRIPE)];
    case SURFACE_SNOW:
        return SNOW[stripe(sample, ground->pos, VERGE_STRIPE)];
    case SURFACE_DIRT:
        return DIRT;
    case SURFACE_ICE:
        return ICE;
    case SURFACE_OIL:
        return OIL;
    case SURFACE_BOOST:
        return BOOST;
    default:
        return palette->road;
    }
}

static Ink wall_ink(const Sample *sample, TrackPos pos)
{
    /* On flat ground these stripes are all that moves along a straight. */
    if (sample->grain == GRAIN_FLAT)
        return sample->palette->wall[terrain_stripe(sample->track, pos, PLAIN_WALL_STRIPE)];
    return sample->palette->wall[stripe(sample, pos, WALL_STRIPE)];
}

static Ink rock_ink(const Sample *sample, const Patch *rock)
{
    static const double LIGHT_SHIFT = 0.22, LIT_SHARE = 0.92; /* of the radius */
    static const double CRATER_PLOT = 11, CRATER_RADIUS_MAX = 4, CRATER_PLAY = 1.5;
    const Vec offset = torus_delta(sample->track->info.world, rock->at, sample->at);
    const Vec from_light = vec_along(offset, (Vec){1, 1}, LIGHT_SHIFT * rock->radius);
    if (vec_length(from_light) > LIT_SHARE * rock->radius)
        return ROCK_SHADE;
    Plot plot = scenery_plot(sample->track->info.world, sample->at, CRATER_PLOT);
    plot.offset.x += rng_between(&plot.rng, -CRATER_PLAY, CRATER_PLAY);
    plot.offset.y += rng_between(&plot.rng, -CRATER_PLAY, CRATER_PLAY);
    const bool crater = vec_length(plot.offset) < rng_between(&plot.rng, 0, CRATER_RADIUS_MAX);
    return crater && sample->grain == GRAIN_FINE ? ROCK_CRATER : ROCK_LIT;
}

/* What a pixel shows, which decides the glyphs that may be put on it. */
typedef enum { LAYER_SURFACE, LAYER_LAND, LAYER_SOLID } Layer;

typedef struct {
    Ink ink;
    Layer layer;
} Pixel;

/* The least thickness at which a line along the road has no gaps. */
static double line_thickness(const Sample *sample, TrackPos pos)
{
    static const double OVERLAP = 1.05;
    const Vec way = track_station_at(sample->track, pos.distance)->tangent;
    return OVERLAP * greater(fabs(way.y) * sample->pixel.x, fabs(way.x) * sample->pixel.y);
}

static Pixel outside_pixel(const Sample *sample, const Ground *ground)
{
    const Track *const track = sample->track;
    if (ground->station != NULL && track->info.walls &&
        ground->wall < greater(WALL_THICKNESS, line_thickness(sample, ground->wall_pos)))
        return (Pixel){wall_ink(sample, ground->wall_pos), LAYER_SOLID};
    /* A lane's edge is dashed, to show that it is no wall. */
    if (track->info.gate_course && ground->edge < line_thickness(sample, ground->pos) &&
        stripe(sample, ground->pos, LANE_DASH) == 0)
        return (Pixel){sample->palette->kerb[0], LAYER_SOLID};
    if (sample->grain == GRAIN_FLAT)
        return (Pixel){sample->palette->land, LAYER_LAND};
    const Ink land = scenery_land(track, sample->at);
    if (sample->grain == GRAIN_DISTANT)
        return (Pixel){land, LAYER_LAND};
    const Ink ink = scenery_ink(track, sample->at, ground, sample->pixel);
    return (Pixel){ink, ink.rich == land.rich ? LAYER_LAND : LAYER_SOLID};
}

static Pixel pixel_at(const Sample *sample, const Ground *ground)
{
    const Track *const track = sample->track;
    if (ground->patch != NULL && ground->patch->solid)
        return (Pixel){rock_ink(sample, ground->patch), LAYER_SOLID};
    if (terrain_on_finish(track, ground, greater(FINISH_DEPTH, 2 * sample->pixel.x))) {
        const int square =
            floor_int(sample->at.x / sample->pixel.x) + floor_int(sample->at.y / sample->pixel.y);
        return (Pixel){FINISH[modulo(square, 2)], LAYER_SOLID};
    }
    const bool inside = track->info.gate_course ? ground->edge <= 0 : ground->wall < 0;
    if (inside || (ground->patch != NULL && !track->info.walls))
        return (Pixel){surface_ink(sample, ground), LAYER_SURFACE};
    return outside_pixel(sample, ground);
}

static Cell surface_cell(const Sample *sample, Look look, const Ground *ground, Vec cell, Ink ink)
{
    /* A hazard keeps its glyphs on any link, and so does a surface in the road's own colour. */
    const bool marked = sample->grain == GRAIN_FINE || ground->patch != NULL;
    const bool like_road = look_colour(look, ink) == look_colour(look, sample->palette->road);
    const double density = like_road ? 1 : MARKS[ground->surface].in_colour;
    const uint32_t mark =
        terrain_surface_mark(ground, sample->at, cell, marked || like_road ? density : 0);
    return canvas_cell(look, mark != 0 ? mark : ' ', (Pen){MARKS[ground->surface].ink, ink, 0});
}

static Cell land_cell(const Sample *sample, Look look, Vec cell, Ink ink)
{
    static const double CROWD_DENSITY = 20, STAR_DENSITY = 0.6;
    enum { FACE = 0x263b };
    const Palette *const palette = sample->palette;
    Pen pen = {palette->tuft_ink, ink, 0};
    uint32_t mark = 0;
    if (palette->scenery == SCENERY_STARS) {
        mark = terrain_land_mark(sample->track, sample->at, cell, STAR_DENSITY);
        pen.fg = palette->trims[mark != '.'];
    } else if (palette->scenery == SCENERY_CROWD && sample->grain == GRAIN_FINE) {
        Rng rng = cell_rng(sample->at, cell);
        if (terrain_land_mark(sample->track, sample->at, cell, CROWD_DENSITY) != 0)
            mark = look_glyph(look, FACE, palette->tuft);
        pen.fg = palette->trims[rng_below(&rng, PALETTE_TRIMS)];
    } else if (look.depth == DEPTH_BASIC && ink.basic == BLACK) {
        mark = terrain_land_mark(sample->track, sample->at, cell, 1);
    }
    return canvas_cell(look, mark != 0 ? mark : ' ', pen);
}

static Grain grain_of(Look look, Vec cell)
{
    if (look.detail != DETAIL_FULL)
        return GRAIN_FLAT;
    return cell.y / 2 < COARSEST_TEXTURE ? GRAIN_FINE : GRAIN_DISTANT;
}

Cell terrain_cell(const Track *track, Look look, Vec at, Vec cell)
{
    const bool halves = look.unicode && look.detail == DETAIL_FULL;
    Sample sample = {track, palette_of(track->info.theme), at,
                     (Vec){cell.x, halves ? cell.y / 2 : cell.y}, grain_of(look, cell)};
    sample.at.y -= halves ? cell.y / 4 : 0;
    Ground ground = ground_at(track, sample.at);
    const Pixel upper = pixel_at(&sample, &ground);
    Pixel lower = upper;
    if (halves) {
        sample.at.y += cell.y / 2;
        ground = ground_at(track, sample.at);
        lower = pixel_at(&sample, &ground);
    }
    if (upper.ink.rich != lower.ink.rich || lower.layer == LAYER_SOLID)
        return canvas_pixels(look, upper.ink, lower.ink);
    if (lower.layer == LAYER_LAND)
        return land_cell(&sample, look, cell, lower.ink);
    const Seam seam = terrain_seam(track, &ground, at, cell);
    if (seam != SEAM_NONE)
        return terrain_seam_sign(look, seam, ground.station->tangent);
    return surface_cell(&sample, look, &ground, cell, lower.ink);
}
