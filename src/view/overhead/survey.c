#include "view/overhead/survey.h"

/* The heights of cells, in metres, that one probe serves and that two do. */
static const double ONE_PROBE = 2, TWO_PROBES = 5;

/* The sun is in the north-west. A shadow is this long for each metre of height, up to a limit. */
static const Vec SHADOW_WAY = {0.707, 0.707};
static const double SHADOW_PER_METRE = 0.7, SHADOW_MAX = 6;
static const double DECK_GLOOM = 0.35; /* the share of its shadow that a deck has on its lit side */

/* The road's half width (x) and the verge's width (y), eased from one station to the next. */
static Vec smooth_widths(const Track *track, const Cut *cut, double distance)
{
    if (cut != NULL)
        return (Vec){cut->middle.half_width, cut->middle.verge_width};
    const int index = floor_int(distance / track->spacing);
    const Station *const from = track_station(track, index);
    const Station *const to = track_station(track, index + 1);
    return vec_lerp((Vec){from->half_width, from->verge_width},
                    (Vec){to->half_width, to->verge_width}, distance / track->spacing - index);
}

static Probe probe(const Track *track, Vec at, Ground there)
{
    Probe found = {.at = at, .ground = there};
    Ground *const ground = &found.ground;
    if (ground->station == NULL)
        return found;
    const Vec at_wall = smooth_widths(track, ground->wall_cut, ground->wall_pos.distance);
    ground->wall = fabs(ground->wall_pos.lateral) - at_wall.x - at_wall.y;
    found.half_width = smooth_widths(track, ground->cut, ground->pos.distance).x;
    found.wall_way = ground_wall_way(track, ground);
    if (ground->surface == SURFACE_KERB)
        ground->surface = ground->station->verge;
    return found;
}

static const Patch *patch_within(const Track *track, Vec at, double margin, const Ground *on)
{
    for (int i = track->info.patch_count - 1; i >= 0; i--) {
        const Patch *const patch = &track->info.patches[i];
        const Vec delta = torus_delta(track->info.world, patch->at, at);
        if (vec_dot(delta, delta) < (patch->radius + margin) * (patch->radius + margin) &&
            (on == NULL || on->station == NULL || ground_has_patch(patch, on->level)))
            return patch;
    }
    return NULL;
}

static void probe_level(Survey *survey, double level)
{
    Probe *const probes = survey->probes[survey->level_count++];
    const double apart = survey->cell.y <= ONE_PROBE ? 0 : survey->cell.y / 4;
    const Vec upper = {survey->centre.x, survey->centre.y - apart};
    const Vec lower = {survey->centre.x, survey->centre.y + apart};
    probes[0] = probe(survey->track, upper, ground_on(survey->track, upper, level));
    probes[1] =
        apart > 0 ? probe(survey->track, lower, ground_on(survey->track, lower, level)) : probes[0];
}

void survey_start(Survey *survey, const Track *track, Vec centre, Vec cell)
{
    survey->track = track;
    survey->centre = centre;
    survey->cell = cell;
    survey->level_count = 0;
    survey->straight = cell.y <= TWO_PROBES;
    survey->patched = patch_within(track, centre, cell.y, NULL) != NULL;
    if (!survey->straight)
        return;
    double levels[GROUND_LEVELS_MAX] = {0};
    const int count = track->relief ? ground_levels(track, centre, GROUND_REACH, levels) : 0;
    probe_level(survey, levels[0]);
    for (int i = 1, last = 0; i < count && survey->level_count < SURVEY_LEVELS_MAX; i++) {
        if (levels[last] - levels[i] <= GROUND_STEP)
            continue;
        probe_level(survey, levels[i]);
        last = i;
    }
}

static void move_along_road(Probe *moved, Vec step)
{
    Ground *const ground = &moved->ground;
    const Station *const station = ground->station;
    ground->pos.distance += vec_dot(station->tangent, step);
    ground->pos.lateral += vec_cross(station->tangent, step);
    ground->edge = fabs(ground->pos.lateral) - moved->half_width;
    ground->wall_pos.distance += vec_dot(moved->wall_way, step);
    ground->wall += fabs(ground->wall_pos.lateral + vec_cross(moved->wall_way, step)) -
                    fabs(ground->wall_pos.lateral);
    ground->surface = ground->edge <= 0 ? station->road : station->verge;
}

static Probe probe_moved(const Survey *survey, int level, Vec at)
{
    const Track *const track = survey->track;
    Probe moved = survey->probes[level][at.y > survey->centre.y];
    Ground *const ground = &moved.ground;
    if (ground->station != NULL)
        move_along_road(&moved, vec_sub(at, moved.at));
    else
        ground->surface = track->stations[0].verge;
    if (track->info.gate_course)
        ground->surface = SURFACE_SPACE;
    ground->patch = survey->patched ? patch_within(track, at, 0, ground) : NULL;
    if (ground->patch != NULL && !ground->patch->solid)
        ground->surface = ground->patch->surface;
    if (track->ramp_count > 0)
        ground_find_ramp(track, ground);
    moved.at = at;
    return moved;
}

/* How squarely the outside of the nearest wall faces away from the sun, from -1 to 1. */
static double wall_in_shade(const Probe *probe)
{
    const double side = probe->ground.wall_pos.lateral > 0 ? 1 : -1;
    return side * vec_cross(probe->wall_way, SHADOW_WAY);
}

/* Whether a road's shadow reaches the probe's place, on ground that is `drop` below it. */
static bool casts_shadow(const Probe *probe, double drop, double least)
{
    const double length = lesser(SHADOW_PER_METRE * drop, SHADOW_MAX);
    return probe->ground.station != NULL && drop > 0 &&
           probe->ground.wall <
               SURVEY_WALL_THICKNESS + length * greater(wall_in_shade(probe), least);
}

/* The land is at a height of 0, so it shades a road that is sunk in it, and a raised one shades it.
 */
static bool shaded_by_land(const Probe *probe)
{
    const Ground *const ground = &probe->ground;
    if (ground->wall >= 0)
        return casts_shadow(probe, ground->level, 0);
    return ground->wall > lesser(-SHADOW_PER_METRE * ground->level, SHADOW_MAX) *
                              lesser(wall_in_shade(probe), 0) &&
           ground->level < 0;
}

/* The far edge of a gap is drawn, and so hides what is below as the road does. */
static bool hides_below(const Survey *survey, const Probe *probe)
{
    const Ground *const ground = &probe->ground;
    const Vec way = probe->wall_way;
    const Vec cell = survey->cell;
    if (ground->gap &&
        ground->ramp->lip + ground->ramp->gap - ground->pos.distance > survey_cell_along(way, cell))
        return false;
    return ground->wall < greater(SURVEY_WALL_THICKNESS, survey_cell_across(way, cell));
}

/* What is seen of a place from above, with the shadows on it. */
static Probe seen_from_above(const Survey *survey, Vec at)
{
    Probe seen = probe_moved(survey, 0, at);
    seen.shadowed = shaded_by_land(&seen);
    for (int i = 1; i < survey->level_count && !hides_below(survey, &seen); i++) {
        Probe below = probe_moved(survey, i, at);
        const bool road = hides_below(survey, &below);
        const double drop = seen.ground.level - below.ground.level;
        below.shadowed = shaded_by_land(&below) ||
                         (road ? casts_shadow(&seen, drop, DECK_GLOOM) : seen.shadowed);
        if (road || (seen.ground.wall >= 0 && below.ground.wall < seen.ground.wall))
            seen = below;
        else if (seen.ground.wall >= 0)
            seen.shadowed = below.shadowed;
    }
    return seen;
}

Probe survey_at(const Survey *survey, Vec at)
{
    if (!survey->straight)
        return probe(survey->track, at, ground_at(survey->track, at));
    return survey->track->relief ? seen_from_above(survey, at) : probe_moved(survey, 0, at);
}
