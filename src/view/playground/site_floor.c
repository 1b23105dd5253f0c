#include "view/playground/site_floor.h"

#include "base/rng.h"
#include "base/trig.h"
#include "gfx/fitter.h"
#include "view/overhead/marks.h"

/* The ground is dark, so that trails show on all of it. Letters are those of a race. */
static const struct {
    Ink ground, mark;
    char letter;
    double share; /* of the cells, in colour */
} SURFACES[SURFACE_COUNT] = {
    [SURFACE_DIRT] = {{94, BLACK}, {179, YELLOW}, ',', 0.1},
    [SURFACE_ICE] = {{66, BLACK}, {231, CYAN}, '/', 0.12},
    [SURFACE_GRASS] = {{22, BLACK}, {114, GREEN}, '"', 0},
    [SURFACE_OIL] = {{53, MAGENTA}, {16, BLACK}, '%', 1},
    [SURFACE_BOOST] = {{88, RED}, {214, YELLOW}, '>', 1},
};

static const Ink FLOOR = {234, BLACK}, LANE = {237, BLACK}, DASH = {241, BLACK},
                 PAINT = {245, WHITE};
static const double FINE_COLUMN = 2.1; /* metres, below which there is room for dashes */
static const Ink LIP[2] = {{160, RED}, {255, WHITE}};
static const double STRIPE = 3; /* metres, at the least */

typedef struct {
    const Site *site;
    Vec corner, cell; /* in the world */
} Spot;

/* How far a place is from the wave that is painted through the slalom. */
static double off_slalom(const Site *site, Vec at)
{
    const Vec in = site_in_slalom(site, at);
    return fabs(in.y - 0.42 * site->slalom.reach * trig_direction(180 * in.x).x);
}

/* The steep side of a ramp that has only one way up. */
static bool on_back(const Site *site, const SiteRamp *ramp, Vec at)
{
    return ramp->back < ramp->length && site_on_ramp(site, ramp, at).x > 0;
}

/* A ramp grows paler as it rises, and its back is in shadow. */
static Ink ramp_ink(const Site *site, const SiteRamp *ramp, Vec at)
{
    static const uint8_t shades[] = {239, 241, 243, 246, 250};
    if (on_back(site, ramp, at))
        return (Ink){16, BLACK};
    const int shade = floor_int(site_height(site, at) / ramp->height * COUNT_OF(shades));
    return (Ink){shades[clamp_int(shade, 0, COUNT_OF(shades) - 1)], BLUE};
}

static Ink ink_at(const Site *site, Vec at)
{
    static const double SLALOM_HALF_WIDTH = 3.2;
    const SiteRamp *const ramp = site_ramp_at(site, at);
    if (ramp != NULL)
        return ramp_ink(site, ramp, at);
    const Surface surface = site_surface(site, at);
    if (surface != SURFACE_ASPHALT)
        return SURFACES[surface].ground;
    if (site_in_ring(site, at) || off_slalom(site, at) < SLALOM_HALF_WIDTH)
        return LANE;
    return FLOOR;
}

/* Ramps and boost pads fill whole cells, which leaves room for their letters. */
static bool is_boxed(const Site *site, Vec at)
{
    return site_ramp_at(site, at) != NULL || site_surface(site, at) == SURFACE_BOOST;
}

/* The line that a drift leans toward. */
static bool on_ring_dash(const Spot *spot, Vec at)
{
    enum { DASHES = 12 };
    const SiteRing *const ring = &spot->site->ring;
    const Vec out = torus_delta(spot->site->world, ring->centre, at);
    return fabs(vec_length(out) - (ring->inner + ring->outer) / 2) < 0.6 * spot->cell.x &&
           round_int(trig_heading(out) / 180 * DASHES) % 2 == 0;
}

static Paint shade(void *scene, Vec at)
{
    const Spot *const spot = scene;
    const Vec middle = vec_along(spot->corner, spot->cell, 0.5);
    const Vec place = {spot->corner.x + at.x * spot->cell.x, spot->corner.y + at.y * spot->cell.y};
    const bool whole = is_boxed(spot->site, middle) || is_boxed(spot->site, place);
    if (!whole && spot->cell.x < FINE_COLUMN && on_ring_dash(spot, place))
        return (Paint){.ink = DASH};
    return (Paint){.ink = ink_at(spot->site, whole ? middle : place)};
}

/* Whether a cell of an area has a neighbour outside it. */
static bool on_edge(const Spot *spot, Vec at, bool (*inside)(const Site *site, Vec at))
{
    Vec way = {1, 0};
    for (int i = 0; i < 4; i++, way = vec_right(way))
        if (!inside(spot->site, (Vec){at.x + way.x * spot->cell.x, at.y + way.y * spot->cell.y}))
            return true;
    return false;
}

static bool in_patch(const Site *site, Vec at)
{
    return site_patch_at(site, at) != NULL;
}

static bool within_ring(const Site *site, Vec at)
{
    return torus_distance(site->world, site->ring.centre, at) <= site->ring.outer;
}

/* Where the ground has no colour of its own, a patch is outlined in its letter. */
static char patch_letter(const Spot *spot, const SitePatch *patch, Vec at, Look look)
{
    if (patch->surface == SURFACE_BOOST)
        return marks_arrow(patch->way);
    Rng rng = marks_rng(at, spot->cell);
    const bool marked = rng_between(&rng, 0, 1) < SURFACES[patch->surface].share ||
                        (!look_is_rich(look) && on_edge(spot, at, in_patch));
    return (char)(marked ? SURFACES[patch->surface].letter : ' ');
}

/* Without shades, a ramp's letters grow heavier as it rises. With them, arrows point up it. */
static Cell ramp_cell(const Spot *spot, const SiteRamp *ramp, Vec at, Look look)
{
    const Site *const site = spot->site;
    const Vec on = site_on_ramp(site, ramp, at);
    const Vec uphill = vec_scale(ramp->way, on.x < 0 ? 1 : -1);
    const double stride = fabs(vec_dot(ramp->way, spot->cell));
    const bool lip = fabs(on.x) <= stride;
    const Ink ground = ink_at(site, at);
    if (on_back(site, ramp, at))
        return canvas_cell(look, ' ', (Pen){.bg = ground});
    if (!look_is_rich(look))
        return canvas_cell(look, lip ? '#' : (site_height(site, at) > ramp->height / 3 ? '=' : '-'),
                           (Pen){INK_TEXT, ground, 0});
    if (lip) {
        const double across = fabs(vec_cross(ramp->way, spot->cell));
        const int stripe = floor_int((on.y + ramp->half_width) / greater(across, STRIPE));
        return canvas_cell(look, ' ', (Pen){.bg = LIP[stripe % 2]});
    }
    return canvas_cell(
        look, fabs(on.y) < greater(2, spot->cell.y / 2) ? (uint32_t)marks_arrow(uphill) : ' ',
        (Pen){INK_TEXT, ground, 0});
}

/* Without shades, the ring and the slalom's wave are lines of letters. */
static char paint_letter(const Spot *spot, Vec at)
{
    if (within_ring(spot->site, at) && on_edge(spot, at, within_ring))
        return '`';
    return off_slalom(spot->site, at) < spot->cell.y / 2 ? '~' : ' ';
}

static Cell fit_cell(Spot *spot, Look look)
{
    const Vec at = vec_along(spot->corner, spot->cell, 0.5);
    const SiteRamp *const ramp = site_ramp_at(spot->site, at);
    if (ramp != NULL)
        return ramp_cell(spot, ramp, at, look);
    Tile tile;
    tile_shade(&tile, shade, spot);
    const Cell fitted = fitter_fit(&tile, look);
    const SitePatch *const patch = site_patch_at(spot->site, at);
    if (fitted.glyph != ' ' || (patch == NULL && look_is_rich(look)))
        return fitted;
    const Ink ground = {fitted.bg, fitted.bg};
    if (patch == NULL)
        return canvas_cell(look, (uint32_t)paint_letter(spot, at), (Pen){INK_FAINT, ground, 0});
    return canvas_cell(look, (uint32_t)patch_letter(spot, patch, at, look),
                       (Pen){SURFACES[patch->surface].mark, ground, 0});
}

static void write_signs(Canvas *cells, const Site *site, Vec cell)
{
    static const double WIDEST_COLUMN = 3.5; /* metres; past this a sign would cover its subject */
    for (int i = 0; i < site->sign_count && cell.x < WIDEST_COLUMN; i++) {
        const SiteSign *const sign = &site->signs[i];
        const int length = (int)strlen(sign->text);
        const Surface surface = site_surface(site, sign->at);
        for (int j = 0; j < length; j++)
            canvas_stamp(cells, round_int(sign->at.x / cell.x - length / 2.0) + j,
                         floor_int(sign->at.y / cell.y), (uint32_t)sign->text[j],
                         surface == SURFACE_ASPHALT ? PAINT : SURFACES[surface].mark, 0);
    }
}

static void fit_floor(Canvas *cells, const Site *site, const Camera *camera, Look look)
{
    look.tolerance = 0;
    canvas_begin(cells, camera->area.width, camera->area.height, look);
    for (int y = 0; y < cells->height; y++) {
        for (int x = 0; x < cells->width; x++) {
            Spot spot = {site, {x * camera->cell.x, y * camera->cell.y}, camera->cell};
            canvas_row(cells, y)[x] = fit_cell(&spot, look);
        }
    }
    write_signs(cells, site, camera->cell);
}

void site_floor_draw_flat(SiteFloor *cache, Canvas *canvas, const Site *site, const Camera *camera)
{
    const Rect area = camera->area;
    Canvas *const cells = &cache->cells;
    if (cells->width != area.width || cells->height != area.height ||
        !look_same(cells->look, canvas->look))
        fit_floor(cells, site, camera, canvas->look);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            canvas_put_cell(canvas, area.x + x, area.y + y,
                            (Cell){' ', 0, fitter_main_colour(canvas_row(cells, y)[x]), 0});
}

void site_floor_draw_detail(const SiteFloor *cache, Canvas *canvas, const Camera *camera)
{
    const Rect area = camera->area;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            Cell *const cell = canvas_at(canvas, area.x + x, area.y + y);
            if (cell != NULL && cell->glyph == ' ')
                *cell = canvas_row(&cache->cells, y)[x];
        }
    }
}

void site_floor_free(SiteFloor *cache)
{
    canvas_free(&cache->cells);
}
