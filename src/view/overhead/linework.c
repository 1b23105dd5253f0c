#include "view/overhead/linework.h"

#include "gfx/dots.h"
#include "view/overhead/marks.h"
#include "view/overhead/relief.h"

static const double KERB_TOOTH = 3, WALL_PANEL = 9, FINISH_DEPTH = 3; /* metres */
static const double CROWD_DENSITY = 8;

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
            const double half = survey_cell_across(ground.station->tangent, dot) / 2;
            const bool tooth =
                ground.station->kerbed && marks_stripe(track, ground.pos, KERB_TOOTH) != 0;
            if (ground.edge > -half && ground.edge <= (tooth ? TRACK_KERB_WIDTH + half : half))
                bits |= dots_bit(x, y);
        }
    }
    return bits == 0 ? 0 : GLYPH_BRAILLE | bits;
}

static uint32_t edge_glyph(const Track *track, Look look, const Ground *ground, Vec at, Vec cell)
{
    if (ground->station == NULL || fabs(ground->edge) > cell.y)
        return 0;
    const double half = survey_cell_across(ground->station->tangent, cell) / 2;
    const bool on_edge = ground->edge > -half && ground->edge <= half;
    if (look.unicode && !track->info.gate_course)
        return edge_dots(track, at, cell);
    if (!on_edge)
        return 0;
    if (ground->station->kerbed && !track->info.gate_course)
        return 'x';
    return (uint32_t)dots_stroke(ground->station->tangent);
}

static bool on_wall(const Track *track, const Ground *ground, Vec cell)
{
    if (!track->info.walls || ground->wall < 0)
        return false;
    return ground->wall <
           lesser(survey_cell_across(ground_wall_way(track, ground), cell), GROUND_REACH);
}

/* Panels go by on a straight, where a plain wall would seem to stand still. */
static uint32_t wall_glyph(const Track *track, const Ground *ground)
{
    if (ground->station->bridge && ground->wall_cut == NULL)
        return 'I';
    return marks_stripe(track, ground->wall_pos, WALL_PANEL) != 0 ? 'H' : '#';
}

static uint32_t land_glyph(Land *land, Vec at)
{
    const Scenery scenery = land->palette->scenery;
    if (scenery != SCENERY_STARS && scenery != SCENERY_CROWD)
        return (uint32_t)scenery_sketch(land, at);
    return marks_land(land->track, at, land->cell,
                      land->plenty * (scenery == SCENERY_CROWD ? CROWD_DENSITY : 1));
}

static uint32_t ground_glyph(Land *land, Look look, const Probe *probe)
{
    const Track *const track = land->track;
    const Ground *const ground = &probe->ground;
    const Vec at = probe->at;
    const Vec cell = land->cell;
    if (ground->patch != NULL && ground->patch->solid)
        return '#';
    if (on_wall(track, ground, cell))
        return wall_glyph(track, ground);
    const uint32_t relief =
        track->relief && ground->wall < 0 ? relief_mark(track, probe, look, cell) : 0;
    if (relief != 0 && ground->ramp != NULL)
        return relief;
    /* Where the wall stands at the road's edge, it is edge enough. */
    const bool has_verge = !track->info.walls || ground->edge - ground->wall > TRACK_KERB_WIDTH;
    const uint32_t edge = has_verge ? edge_glyph(track, look, ground, at, cell) : 0;
    if (edge != 0 || relief != 0)
        return edge != 0 ? edge : relief;
    const bool outside = track->info.gate_course ? ground->edge > 0 && ground->patch == NULL
                                                 : track->info.walls && ground->wall >= 0;
    if (outside)
        return probe->shadowed ? '.' : land_glyph(land, at);
    return marks_surface(ground, at, cell, ground->patch == NULL ? greater(land->plenty, 0.25) : 1);
}

static Probe probe_cell(const Track *track, Vec at, Vec cell)
{
    if (!track->relief)
        return (Probe){.at = at, .ground = ground_at(track, at)};
    Survey survey;
    survey_start(&survey, track, at, cell);
    return survey_at(&survey, at);
}

Cell linework_cell(Land *land, Look look, Vec at)
{
    const Track *const track = land->track;
    const Vec cell = land->cell;
    const Probe probe = probe_cell(track, at, cell);
    const Ground ground = probe.ground;
    const Seam seam = marks_seam(track, &ground, at, cell);
    if (seam != SEAM_NONE)
        return marks_seam_sign(look, seam, ground.station->tangent);
    const uint32_t glyph = marks_on_finish(track, &ground, greater(FINISH_DEPTH, cell.y))
                               ? 'X'
                               : ground_glyph(land, look, &probe);
    const bool brink =
        ground.ramp != NULL && ground.wall < 0 &&
        relief_on_brink(track, &ground, survey_cell_along(ground.station->tangent, cell));
    return canvas_cell(look, glyph != 0 ? glyph : ' ',
                       (Pen){INK_DIM, INK_PANEL, brink ? STYLE_REVERSE : 0});
}
