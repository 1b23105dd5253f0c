#include "view/overhead/terrain.h"

#include "gfx/fitter.h"
#include "view/overhead/marks.h"
#include "view/overhead/relief.h"

/* Lengths are in metres. */
static const double FINISH_SQUARE = 1.6;
static const double KERB_STRIPE = 6, WALL_STRIPE = 12, VERGE_STRIPE = 12, LANE_DASH = 8;
static const double CENTRE_DASH = 4;

/* The heights of cells up to which the finest markings are drawn, and any patterns at all. */
static const double FINE_ROW = 2, PATTERN_ROW = 4.8;

/* The tolerances from which a slow link goes without these. */
enum { NO_FINE_MARKINGS = 12, NO_VERGE_STRIPES = 24, NO_SPECKS = 120 };

static const Ink FINISH[2] = {{252, WHITE}, {16, BLACK}};
static const Ink ROCK_SHADE = {238, BLUE}, ROCK_LIT = {245, WHITE}, ROCK_CRATER = {242, CYAN};

/* What a pixel shows, which decides the letter that a flat cell may have. */
typedef enum { LAYER_SURFACE = 1, LAYER_LAND = 2, LAYER_SOLID = 4 } Layer;

typedef struct {
    Land *land;
    Survey survey;
    int tolerance;
    bool fine, patterned;
    bool sketched; /* the land is letters on black, since all eight basic colours are loud */
    bool at_finish;
    bool flat;       /* most cells will have one colour */
    unsigned layers; /* all that have been seen in the cell */
} Shading;

static int stripe(const Shading *shading, TrackPos pos, double length)
{
    length *= shading->tolerance >= LOOK_TERSE ? 4 : 1;
    return shading->patterned ? marks_stripe(shading->land->track, pos, length) : 0;
}

/* A line that is much thinner than a cell puts three colours in it, and comes out ragged. */
static double thinnest_line(const Shading *shading, Vec way)
{
    const Vec cell = shading->land->cell;
    /* On a bridge a wall must be all that hides the road below, which takes a whole cell. */
    return (shading->flat || shading->land->track->relief ? 1 : 0.8) *
           survey_cell_across(way, cell);
}

static Ink rock_ink(const Shading *shading, const Patch *rock, Vec at)
{
    static const double LIGHT_SHIFT = 0.22, LIT_SHARE = 0.98; /* of the radius */
    static const double CRATER_PLOT = 11, CRATER_RADIUS_MAX = 4, CRATER_PLAY = 1.5;
    const Torus world = shading->land->track->info.world;
    const Vec offset = torus_delta(world, rock->at, at);
    if (vec_length(vec_along(offset, (Vec){1, 1}, LIGHT_SHIFT * rock->radius)) >
        LIT_SHARE * rock->radius)
        return ROCK_SHADE;
    Plot plot = scenery_plot(world, at, CRATER_PLOT);
    Rng rng = rng_at(plot.x, plot.y);
    plot.offset.x += rng_between(&rng, -CRATER_PLAY, CRATER_PLAY);
    plot.offset.y += rng_between(&rng, -CRATER_PLAY, CRATER_PLAY);
    const bool crater = vec_length(plot.offset) < rng_between(&rng, 0, CRATER_RADIUS_MAX);
    return crater && shading->patterned ? ROCK_CRATER : ROCK_LIT;
}

/* The squares are whole half cells, so that they are crisp whichever way the line lies. */
static const Ink *finish_ink(const Shading *shading, const Probe *probe)
{
    const Vec cell = shading->land->cell;
    const double columns = greater(1, floor(FINISH_SQUARE / cell.x + 0.5));
    const Vec size = {columns * cell.x, (shading->flat ? columns : columns / 2) * cell.y};
    const Vec square = {floor(probe->at.x / size.x), floor(probe->at.y / size.y)};
    const Vec middle = {(square.x + 0.5) * size.x, (square.y + 0.5) * size.y};
    Ground ground = probe->ground;
    ground.pos.distance += vec_dot(ground.station->tangent, vec_sub(middle, probe->at));
    if (!marks_on_finish(shading->land->track, &ground, greater(2 * size.x, size.y)))
        return NULL;
    return &FINISH[modulo((int)(square.x + square.y), 2)];
}

static bool on_centre_line(const Shading *shading, const Ground *ground)
{
    const Track *const track = shading->land->track;
    return shading->fine && ground->cut == NULL && ground->surface == SURFACE_ASPHALT &&
           ground->edge <= 0 && fabs(ground->pos.lateral) < 0.55 * shading->land->cell.x &&
           marks_stripe(track, ground->pos, CENTRE_DASH) == 0;
}

/* The road's edge matters most, so where a cell has three colours that is the one that is kept. */
static Paint surface_paint(Shading *shading, const Ground *ground)
{
    const Palette *const palette = shading->land->palette;
    const bool kerb =
        shading->patterned && shading->tolerance < LOOK_TERSE && ground->patch == NULL &&
        ground->edge > 0 && ground->station != NULL && ground->station->kerbed &&
        !shading->land->track->info.gate_course &&
        ground->edge <= greater(TRACK_KERB_WIDTH, thinnest_line(shading, ground->station->tangent));
    shading->layers |= kerb ? LAYER_SOLID : LAYER_SURFACE;
    if (kerb)
        return (Paint){.ink = palette->kerb[stripe(shading, ground->pos, KERB_STRIPE)]};
    if (on_centre_line(shading, ground))
        return (Paint){.ink = {(uint8_t)(palette->road.rich + 3), palette->road.basic}};
    if (ground->surface == SURFACE_ASPHALT && shading->tolerance >= LOOK_TERSE)
        return (Paint){.ink = look_basic(palette->road), .emphasis = 1};
    const bool striped = ground->edge > 0 && shading->tolerance < NO_VERGE_STRIPES;
    return (Paint){.ink = palette_surface(palette, ground->surface,
                                          striped ? stripe(shading, ground->pos, VERGE_STRIPE) : 0),
                   .emphasis = ground->edge <= 0};
}

/* From far off a wall would be wider than the road, so a verge stands for it. */
static bool on_wall(const Shading *shading, const Probe *probe)
{
    const Ground *const ground = &probe->ground;
    return shading->land->track->info.walls && ground->station != NULL &&
           (shading->patterned || ground->station->verge_width < TRACK_KERB_WIDTH) &&
           ground->wall < greater(SURVEY_WALL_THICKNESS, thinnest_line(shading, probe->wall_way));
}

/* It is dashed, to show that it is no wall. */
static bool on_lane_edge(const Shading *shading, const Ground *ground)
{
    return shading->land->track->info.gate_course && ground->station != NULL &&
           ground->edge < thinnest_line(shading, ground->station->tangent) &&
           stripe(shading, ground->pos, LANE_DASH) == 0;
}

static Paint land_paint(Shading *shading, const Probe *probe)
{
    Land *const land = shading->land;
    shading->layers |= LAYER_LAND;
    if (shading->sketched)
        return (Paint){.ink = INK_BLACK};
    if (shading->tolerance >= LOOK_TERSE)
        return (Paint){.ink = {land->palette->land, BLACK}};
    if (!shading->patterned)
        return (Paint){.ink = {scenery_level(land, probe->at)->colour, BLACK}};
    return scenery_paint(land, probe->at, probe->ground.wall);
}

static Paint shadowed_land_paint(Shading *shading, const Probe *probe)
{
    Paint paint = land_paint(shading, probe);
    if (probe->shadowed && shading->tolerance < LOOK_TERSE)
        paint.ink = relief_shadow(paint.ink);
    return paint;
}

/* The ground between the walls, with its ramps, slopes and shadows. */
static Paint inside_paint(Shading *shading, const Probe *probe)
{
    const Track *const track = shading->land->track;
    const Ground *const ground = &probe->ground;
    if (ground->ramp != NULL) {
        shading->layers |= LAYER_SURFACE;
        const double line = thinnest_line(shading, vec_right(ground->station->tangent));
        return (Paint){.ink = relief_ramp_ink(track, probe, shading->survey.centre,
                                              shading->patterned ? line : 0),
                       .emphasis = 1};
    }
    Paint paint = surface_paint(shading, ground);
    if (track->relief && shading->tolerance < LOOK_TERSE)
        paint.ink = relief_light(track, paint.ink, probe, shading->survey.centre);
    return paint;
}

static Ink wall_ink(const Shading *shading, const Ground *ground)
{
    if (ground->station->bridge && ground->wall_cut == NULL)
        return RELIEF_RAIL;
    return shading->land->palette->wall[stripe(shading, ground->wall_pos, WALL_STRIPE)];
}

static Paint solid_paint(Shading *shading, Ink ink)
{
    shading->layers |= LAYER_SOLID;
    return (Paint){.ink = ink};
}

static Paint shade(void *scene, Vec in_cell)
{
    Shading *const shading = scene;
    const TrackInfo *const info = &shading->land->track->info;
    const Palette *const palette = shading->land->palette;
    const Vec cell = shading->land->cell;
    const Vec at = vec_add(shading->survey.centre,
                           (Vec){(in_cell.x - 0.5) * cell.x, (in_cell.y - 0.5) * cell.y});
    const Probe probe = survey_at(&shading->survey, at);
    const Ground *const ground = &probe.ground;
    if (ground->patch != NULL && ground->patch->solid)
        return solid_paint(shading, rock_ink(shading, ground->patch, at));
    const Ink *const finish =
        shading->at_finish && ground->edge <= 0 ? finish_ink(shading, &probe) : NULL;
    if (finish != NULL)
        return solid_paint(shading, *finish);
    const bool inside = info->gate_course ? ground->edge <= 0 : ground->wall < 0;
    if (inside || (ground->patch != NULL && !info->walls))
        return inside_paint(shading, &probe);
    if (on_wall(shading, &probe))
        return solid_paint(shading, wall_ink(shading, ground));
    if (on_lane_edge(shading, ground))
        return solid_paint(shading, palette->kerb[0]);
    return shadowed_land_paint(shading, &probe);
}

static Cell surface_cell(const Shading *shading, Look look, Ink ink, double density)
{
    const Land *const land = shading->land;
    const Vec at = shading->survey.centre;
    const Probe probe = survey_at(&shading->survey, at);
    const Ground ground = probe.ground;
    const Seam seam = marks_seam(land->track, &ground, at, land->cell);
    if (seam != SEAM_NONE)
        return marks_seam_sign(look, seam, ground.station->tangent);
    const bool marked = land->track->relief && shading->patterned && ground.station != NULL &&
                        (density > 0 || ground.ramp != NULL);
    const uint32_t mark = marked ? relief_mark(land->track, &probe, look, land->cell) : 0;
    if (mark != 0)
        return canvas_cell(look, mark, (Pen){relief_mark_ink(&ground, mark, ink), ink, 0});
    /* A hazard keeps its letters on any link, and so does a surface in the road's own colour. */
    const bool needed =
        ground.patch != NULL || look_colour(look, ink) == look_colour(look, land->palette->road);
    return marks_surface_cell(&ground, look, at, land->cell, ink, needed ? 1 : density);
}

static Cell land_cell(const Shading *shading, Look look, Ink ink, double density)
{
    static const double CROWD_DENSITY = 20, STAR_DENSITY = 0.6, RIPPLE_SHARE = 0.04;
    enum { FACE = 0x263b };
    Land *const land = shading->land;
    const Palette *const palette = land->palette;
    const Vec at = shading->survey.centre;
    const Level *const level = scenery_level(land, at);
    Rng rng = marks_rng(at, land->cell);
    Pen pen = {{palette->land, palette->sketch}, ink, 0};
    uint32_t mark = 0;
    if (palette->scenery == SCENERY_STARS) {
        mark = marks_land(land->track, at, land->cell, STAR_DENSITY);
        pen.fg = palette->trims[mark != '.'];
    } else if (palette->scenery == SCENERY_CROWD) {
        if (marks_land(land->track, at, land->cell, CROWD_DENSITY * density) != 0)
            mark = look_glyph(look, FACE, palette->tuft);
        pen.fg = palette->trims[rng_below(&rng, PALETTE_TRIMS)];
    } else if (level->ripple != 0 && (shading->sketched || level->colour == ink.rich)) {
        mark = rng_between(&rng, 0, 1) < RIPPLE_SHARE * density ? '~' : 0;
        pen.fg = (Ink){level->ripple, BLUE};
    } else if (shading->sketched) {
        mark = (uint32_t)scenery_sketch(land, at);
        mark = mark != 0 ? mark : marks_land(land->track, at, land->cell, 0.5);
    }
    return canvas_cell(look, mark != 0 ? mark : ' ', pen);
}

static bool near_finish(const Survey *survey, Vec cell)
{
    const double reach = 4 * FINISH_SQUARE + 2 * cell.y;
    for (int i = 0; i < 2 * survey->level_count; i++)
        if (fabs(wrap_signed(survey->probes[i / 2][i % 2].ground.pos.distance,
                             survey->track->length)) < reach)
            return true;
    return !survey->straight;
}

Cell terrain_cell(Land *land, Look look, Vec at)
{
    const Vec cell = land->cell;
    const bool flat = !look.unicode || look.tolerance >= LOOK_COARSE;
    Shading shading = {.land = land,
                       .tolerance = look.tolerance,
                       .fine = !flat && cell.y <= FINE_ROW && look.tolerance < NO_FINE_MARKINGS,
                       .patterned = cell.y <= PATTERN_ROW,
                       .sketched = look.depth == DEPTH_BASIC,
                       .flat = flat};
    survey_start(&shading.survey, land->track, at, cell);
    shading.at_finish = near_finish(&shading.survey, cell);
    Tile tile;
    tile_shade(&tile, shade, &shading);
    const double density = shading.patterned ? 1 - (double)look.tolerance / NO_SPECKS : 0;
    if (tile.count == 1 && shading.layers == LAYER_SURFACE)
        return surface_cell(&shading, look, tile.paints[0].ink, density);
    if (tile.count == 1 && shading.layers == LAYER_LAND)
        return land_cell(&shading, look, tile.paints[0].ink, density);
    return fitter_fit(&tile, look);
}
