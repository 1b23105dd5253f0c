#include "view/overhead/survey.h"

/* The heights of cells, in metres, that one probe serves and that two do. */
static const double ONE_PROBE = 2, TWO_PROBES = 5;

/* The road's half width (x) and the verge's width (y), eased from one station to the next. */
static Vec smooth_widths(const Track *track, double distance)
{
    const int index = floor_int(distance / track->spacing);
    const Station *const from = track_station(track, index);
    const Station *const to = track_station(track, index + 1);
    return vec_lerp((Vec){from->half_width, from->verge_width},
                    (Vec){to->half_width, to->verge_width}, distance / track->spacing - index);
}

static Probe probe(const Track *track, Vec at)
{
    Probe found = {.at = at, .ground = ground_at(track, at)};
    Ground *const ground = &found.ground;
    if (ground->station == NULL)
        return found;
    const Vec at_wall = smooth_widths(track, ground->wall_pos.distance);
    ground->wall = fabs(ground->wall_pos.lateral) - at_wall.x - at_wall.y;
    found.half_width = smooth_widths(track, ground->pos.distance).x;
    found.wall_way = track_station_at(track, ground->wall_pos.distance)->tangent;
    if (ground->surface == SURFACE_KERB)
        ground->surface = ground->station->verge;
    return found;
}

static const Patch *patch_within(const Track *track, Vec at, double margin)
{
    for (int i = track->info.patch_count - 1; i >= 0; i--) {
        const Patch *const patch = &track->info.patches[i];
        const Vec delta = torus_delta(track->info.world, patch->at, at);
        if (vec_dot(delta, delta) < (patch->radius + margin) * (patch->radius + margin))
            return patch;
    }
    return NULL;
}

void survey_start(Survey *survey, const Track *track, Vec centre, Vec cell)
{
    survey->track = track;
    survey->centre = centre;
    survey->straight = cell.y <= TWO_PROBES;
    survey->patched = patch_within(track, centre, cell.y) != NULL;
    if (cell.y <= ONE_PROBE) {
        survey->probes[0] = survey->probes[1] = probe(track, centre);
    } else if (survey->straight) {
        survey->probes[0] = probe(track, (Vec){centre.x, centre.y - cell.y / 4});
        survey->probes[1] = probe(track, (Vec){centre.x, centre.y + cell.y / 4});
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

Probe survey_at(const Survey *survey, Vec at)
{
    const Track *const track = survey->track;
    if (!survey->straight)
        return probe(track, at);
    Probe moved = survey->probes[at.y > survey->centre.y];
    Ground *const ground = &moved.ground;
    if (ground->station != NULL)
        move_along_road(&moved, vec_sub(at, moved.at));
    else
        ground->surface = track->stations[0].verge;
    if (track->info.gate_course)
        ground->surface = SURFACE_SPACE;
    ground->patch = survey->patched ? patch_within(track, at, 0) : NULL;
    if (ground->patch != NULL && !ground->patch->solid)
        ground->surface = ground->patch->surface;
    moved.at = at;
    return moved;
}
