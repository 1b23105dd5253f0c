#include "view/linework.h"

#include "view/dots.h"
#include "view/scenery.h"
#include "view/terrain.h"

/* Each surface has a glyph of its own, scattered over this share of its cells. */
static const struct {
    char glyph;
    double share;
} MARKS[SURFACE_COUNT] = {
    [SURFACE_ASPHALT] = {' ', 0}, [SURFACE_KERB] = {' ', 0},      [SURFACE_DIRT] = {',', 0.09},
    [SURFACE_ICE] = {'~', 0.12},  [SURFACE_OIL] = {'%', 1},       [SURFACE_BOOST] = {'+', 1},
    [SURFACE_GRASS] = {'"', 0.2}, [SURFACE_GRAVEL] = {':', 0.45}, [SURFACE_SNOW] = {'\'', 0.35},
    [SURFACE_SPACE] = {' ', 0},
};
static const double SLOW_LINK_THINNING = 0.25;

/* How far a cell reaches across the road, as a share of its size: a line is one cell thick. */
static double reach_across(const Station *station, Vec cell)
{
    return greater(fabs(station->tangent.y) * cell.x, fabs(station->tangent.x) * cell.y) / 2;
}

static uint32_t edge_dots(const Track *track, Vec at, Vec cell)
{
    const Vec dot = {cell.x / DOTS_ACROSS, cell.y / DOTS_DOWN};
    uint32_t bits = 0;
    for (int y = 0; y < DOTS_DOWN; y++) {
        for (int x = 0; x < DOTS_ACROSS; x++) {
            const Vec place = {at.x + (x - 0.5) * dot.x, at.y + (y - 1.5) * dot.y};
            const Ground ground = ground_at(track, place);
            if (ground.station == NULL)
                continue;
            const double half = reach_across(ground.station, dot);
            if (ground.edge > -half && ground.edge <= (ground.station->kerbed ? 3 : 1) * half)
                bits |= dots_bit(x, y);
        }
    }
    return bits == 0 ? 0 : GLYPH_BRAILLE | bits;
}

static uint32_t edge_glyph(const Track *track, Look look, const Ground *ground, Vec at, Vec cell)
{
    if (ground->station == NULL || fabs(ground->edge) > cell.y)
        return 0;
    const double half = reach_across(ground->station, cell);
    const bool on_edge = ground->edge > -half && ground->edge <= half;
    if (track->info.gate_course)
        return on_edge ? look_glyph(look, 0xb7, '`') : 0;
    if (look.unicode)
        return edge_dots(track, at, cell);
    if (!on_edge)
        return 0;
    const char stroke = dots_stroke(ground->station->tangent);
    return stroke == '-' && ground->station->kerbed ? '=' : (uint32_t)stroke;
}

static uint32_t surface_glyph(const Track *track, Look look, const Ground *ground, Vec at, Vec cell)
{
    if (track->info.walls && ground->wall >= 0) {
        const Station *const station = track_station_at(track, ground->wall_foot.distance);
        const bool on_wall = ground->wall < lesser(2 * reach_across(station, cell), GROUND_REACH);
        return on_wall ? '#' : ' ';
    }
    Rng rng = rng_at(floor_int(at.x / cell.x), floor_int(at.y / cell.y));
    const bool thinned = look.detail == DETAIL_LINES && ground->patch == NULL;
    const double share = MARKS[ground->surface].share * (thinned ? SLOW_LINK_THINNING : 1);
    if (rng_between(&rng, 0, 1) < share)
        return (uint32_t)MARKS[ground->surface].glyph;
    return ground->edge > 0 && terrain_star(track, at, cell) != 0 ? '.' : ' ';
}

Cell linework_cell(const Track *track, Look look, Vec at, Vec cell)
{
    const Ground ground = ground_at(track, at);
    uint32_t glyph = edge_glyph(track, look, &ground, at, cell);
    if (ground.patch != NULL && ground.patch->solid)
        glyph = '#';
    else if (ground.station != NULL && terrain_on_finish(track, &ground, greater(3, cell.y)) &&
             glyph == 0)
        glyph = look_glyph(look, 0x259a, 'X');
    else if (glyph == 0)
        glyph = surface_glyph(track, look, &ground, at, cell);
    return canvas_cell(look, glyph, (Pen){INK_DIM, INK_PANEL, 0});
}
