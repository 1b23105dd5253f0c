#include "view/terrain.h"

#include "view/scenery.h"

static const double WALL_THICKNESS = 1.6;
static const double KERB_STRIPE = 4, WALL_STRIPE = 7, GRASS_STRIPE = 12, ROAD_DASH = 7;

/* Two tones for the surfaces that no theme changes. */
static const Ink SURFACE_INKS[SURFACE_COUNT][2] = {
    [SURFACE_DIRT] = {{94, RED}, {58, RED}},
    [SURFACE_ICE] = {{24, BLUE}, {31, CYAN}},
    [SURFACE_OIL] = {{16, MAGENTA}, {54, MAGENTA}},
    [SURFACE_BOOST] = {{202, YELLOW}, {220, WHITE}},
    [SURFACE_GRAVEL] = {{180, YELLOW}, {137, YELLOW}},
    [SURFACE_SNOW] = {{253, WHITE}, {152, WHITE}},
};
static const Ink ROCK_INKS[2] = {{240, WHITE}, {246, WHITE}};
static const Ink FINISH_INKS[2] = {{255, WHITE}, {16, BLACK}};

typedef struct {
    const Track *track;
    const Palette *palette;
    Vec at;
    double pixel;  /* metres */
    bool textured; /* fine patterns cost bytes, and are noise on a distant view */
} Sample;

/* 0 or 1 by turns along the track, fitted so that the lap has a whole number of pairs. */
static int stripe(const Sample *sample, Foot foot, double length)
{
    const double lap = sample->track->length;
    const int count = 2 * greater_int(1, round_int(lap / length / 2));
    return sample->textured ? modulo(floor_int(foot.distance / lap * count), 2) : 0;
}

static bool speckle(const Sample *sample, double share)
{
    Plot plot = scenery_plot(sample->track->info.world, sample->at, sample->pixel);
    return sample->textured && rng_between(&plot.rng, 0, 1) < share;
}

static Ink road_ink(const Sample *sample, const Ground *ground)
{
    const bool on_middle = ground->foot.lateral >= -sample->pixel / 2 + 0.01 &&
                           ground->foot.lateral < sample->pixel / 2 + 0.01;
    return on_middle && stripe(sample, ground->foot, ROAD_DASH) != 0 ? sample->palette->paint
                                                                     : sample->palette->asphalt;
}

static Ink surface_ink(const Sample *sample, const Ground *ground)
{
    const Ink *const inks = SURFACE_INKS[ground->surface];
    switch (ground->surface) {
    case SURFACE_ASPHALT:
    case SURFACE_SPACE:
        return road_ink(sample, ground);
    case SURFACE_KERB:
        return sample->palette->kerb[stripe(sample, ground->foot, KERB_STRIPE)];
    case SURFACE_GRASS:
        return sample->palette->grass[stripe(sample, ground->foot, GRASS_STRIPE)];
    case SURFACE_BOOST: {
        const Foot chevron = {ground->foot.distance + fabs(ground->foot.lateral), 0};
        return inks[stripe(sample, chevron, 3)];
    }
    case SURFACE_ICE: {
        const Foot glint = {ground->foot.distance + 2 * ground->foot.lateral, 0};
        return inks[stripe(sample, glint, 3) * stripe(sample, glint, 12)];
    }
    default:
        return inks[speckle(sample, ground->surface == SURFACE_OIL ? 0.25 : 0.07)];
    }
}

bool terrain_on_finish(const Track *track, const Ground *ground, double depth)
{
    const double past = wrap_period(ground->foot.distance, track->length);
    return ground->edge <= 0 && past < depth;
}

static Ink rock_ink(const Sample *sample, const Patch *rock)
{
    const Vec offset = torus_delta(sample->track->info.world, rock->at, sample->at);
    const Vec from_light = vec_along(offset, (Vec){1, 1}, rock->radius / 4);
    return ROCK_INKS[vec_length(from_light) < 0.65 * rock->radius];
}

static Ink pixel_ink(const Sample *sample)
{
    const Track *const track = sample->track;
    const Ground ground = ground_at(track, sample->at);
    if (ground.patch != NULL && ground.patch->solid)
        return rock_ink(sample, ground.patch);
    if (terrain_on_finish(track, &ground, greater(3, 2 * sample->pixel))) {
        const Plot square = scenery_plot((Torus){0, 0}, sample->at, sample->pixel);
        return FINISH_INKS[modulo(square.x + square.y, 2)];
    }
    const bool inside = track->info.gate_course ? ground.edge <= 0 : ground.wall < 0;
    if (inside || ground.patch != NULL)
        return surface_ink(sample, &ground);
    if (track->info.walls && ground.wall < greater(WALL_THICKNESS, 1.05 * sample->pixel))
        return sample->palette->wall[stripe(sample, ground.wall_foot, WALL_STRIPE)];
    return sample->textured ? scenery_ink(track, sample->at, &ground, sample->pixel)
                            : sample->palette->land;
}

uint32_t terrain_star(const Track *track, Vec at, Vec cell)
{
    static const char stars[] = ".....++*";
    const Palette *const palette = palette_of(track->info.theme);
    if (palette->scenery != SCENERY_STARS)
        return 0;
    Rng rng = rng_at(floor_int(at.x / cell.x), floor_int(at.y / cell.y));
    if (rng_between(&rng, 0, 1) >= palette->density)
        return 0;
    return (uint32_t)stars[rng_below(&rng, COUNT_OF(stars) - 1)];
}

Cell terrain_cell(const Track *track, Look look, Vec at, Vec cell)
{
    static const double COARSEST_TEXTURE = 2.4; /* metres to a pixel */
    const bool halves = look.unicode && look.detail == DETAIL_FULL;
    Sample sample = {track, palette_of(track->info.theme), at, halves ? cell.y / 2 : cell.y,
                     look.detail == DETAIL_FULL && cell.y / 2 < COARSEST_TEXTURE};
    sample.at.y = at.y - (halves ? cell.y / 4 : 0);
    const Ink upper = pixel_ink(&sample);
    sample.at.y = at.y + cell.y / 4;
    const Ink lower = halves ? pixel_ink(&sample) : upper;

    const uint32_t star = terrain_star(track, at, cell);
    if (star != 0 && upper.rich == lower.rich && upper.rich != sample.palette->asphalt.rich)
        return canvas_cell(look, star, (Pen){sample.palette->props[0][star != '.'], upper, 0});
    return canvas_pixels(look, upper, lower);
}
