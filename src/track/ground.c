#include "track/ground.h"

#include <stddef.h>

#include "base/memory.h"

static const double SQUARE_SIZE = 16;
enum { STRETCH = 4 };      /* stations to an entry of the index */
enum { BUCKET_MAX = 300 }; /* entries; a pass of an ordinary road makes about ten */

/* The index of the grid square at a coordinate. On a torus the squares are stretched a little, so
 * that a whole number of them fits. */
static int square_along(double at, double period)
{
    if (period <= 0)
        return floor_int(at / SQUARE_SIZE);
    return floor_int(at / period * floor_int(period / SQUARE_SIZE));
}

static int bucket_of(const Track *track, int x, int y)
{
    const Torus world = track->info.world;
    if (world.width > 0) {
        x = modulo(x, floor_int(world.width / SQUARE_SIZE));
        y = modulo(y, floor_int(world.height / SQUARE_SIZE));
    }
    const uint32_t mixed = ((uint32_t)x * 0x9e3779b1U + (uint32_t)y) * 0x85ebca6bU;
    return (int)((uint64_t)mixed * (uint64_t)track->index.bucket_count >> 32);
}

/* The last square in reach, stopping short of coming round a small world to the first again. */
static int last_square(double at, double reach, double period)
{
    const int last = square_along(at + reach, period);
    if (period <= 0)
        return last;
    return lesser_int(last, square_along(at - reach, period) + floor_int(period / SQUARE_SIZE) - 1);
}

static double widest_wall(const Track *track, int index)
{
    double widest = 0;
    for (int i = index; i <= index + STRETCH; i++)
        widest = greater(widest, track_wall_offset(track_station(track, i)));
    return widest;
}

/* On the first pass, counts a stretch of road in the buckets round it; on the second, stores it in
 * them. */
static void file_stretch(Track *track, int index)
{
    RoadIndex *const roads = &track->index;
    const Torus world = track->info.world;
    const Station *const middle = track_station(track, index + STRETCH / 2);
    const double reach = widest_wall(track, index) + GROUND_REACH + STRETCH * track->spacing;
    const int last_x = last_square(middle->at.x, reach, world.width);
    const int last_y = last_square(middle->at.y, reach, world.height);
    for (int y = square_along(middle->at.y - reach, world.height); y <= last_y; y++) {
        for (int x = square_along(middle->at.x - reach, world.width); x <= last_x; x++) {
            int *const first = &roads->first[bucket_of(track, x, y)];
            if (roads->stations == NULL)
                ++*first;
            else
                roads->stations[--*first] = index;
        }
    }
}

bool ground_index(Track *track)
{
    RoadIndex *const roads = &track->index;
    roads->bucket_count = 4 * track->station_count;
    roads->first = NEW(int, roads->bucket_count + 1);
    for (int i = 0; i < track->station_count; i += STRETCH)
        file_stretch(track, i);
    for (int i = 0; i < roads->bucket_count; i++)
        if (roads->first[i] > BUCKET_MAX)
            return false;
    for (int i = 1; i <= roads->bucket_count; i++)
        roads->first[i] += roads->first[i - 1];
    roads->stations = NEW(int, roads->first[roads->bucket_count]);
    for (int i = 0; i < track->station_count; i += STRETCH)
        file_stretch(track, i);
    return true;
}

/* A look at every stretch of road near a place. */
typedef struct {
    const Track *track;
    Vec at;
    double low, high; /* the heights of the roads that count */
    double margin;    /* by which a road's walls are moved out, for `levels` */
    double levels[GROUND_LEVELS_MAX];
    int level_count;
    Ground ground;
} Search;

static void note_level(Search *search, double level)
{
    for (int i = 0; i < search->level_count; i++)
        if (fabs(search->levels[i] - level) <= GROUND_FLUSH)
            return;
    for (int i = 0; i < search->level_count; i++) {
        const double lower = lesser(search->levels[i], level);
        search->levels[i] = greater(search->levels[i], level);
        level = lower;
    }
    if (search->level_count < GROUND_LEVELS_MAX)
        search->levels[search->level_count++] = level;
}

static void consider(Search *search, const Station *station, const Cut *cut, TrackPos pos,
                     double level)
{
    Ground *const ground = &search->ground;
    const double edge = fabs(pos.lateral) - station->half_width;
    const double wall = edge - station->verge_width;
    if (wall >= GROUND_REACH || level < search->low || level > search->high)
        return;
    /* A short cut begins at the road's edge, though its end lies on the road. */
    if (edge < ground->edge && (cut == NULL || ground->edge > 0)) {
        ground->station = station;
        ground->cut = cut;
        ground->pos = pos;
        ground->edge = edge;
        ground->level = level;
    }
    if (wall < ground->wall) {
        ground->wall = wall;
        ground->wall_cut = cut;
        ground->wall_pos = pos;
    }
    const bool overlaid =
        cut != NULL && ground->cut != cut && fabs(ground->level - level) <= GROUND_STEP;
    if (wall < search->margin && !overlaid)
        note_level(search, level);
}

static void consider_stretch(Search *search, int index)
{
    const Track *const track = search->track;
    const Vec at = search->at;
    const Vec start = track_offset(track, &track->stations[index], at);
    if (start.x < 0 || start.x > 4 * STRETCH * track->spacing + fabs(start.y) ||
        track_offset(track, track_station(track, index + STRETCH), at).x >= 0)
        return;
    const TrackPos pos = track_follow(track, index * track->spacing, at);
    const Station *const station = track_station_at(track, pos.distance);
    /* Half a world away the offset changes sign without passing through zero. */
    if (fabs(track_offset(track, station, at).x) > track->spacing + fabs(pos.lateral) / 4)
        return;
    consider(search, station, NULL, pos, track->relief ? track_height(track, pos.distance) : 0);
}

static void consider_cut(Search *search, const Cut *cut)
{
    const Vec offset = track_offset(search->track, &cut->middle, search->at);
    const TrackPos pos = {cut->origin + offset.x, offset.y};
    if (fabs(offset.x) <= cut->half_length)
        consider(search, &cut->middle, cut, pos, track_cut_height(cut, pos));
}

static Search search_between(const Track *track, Vec at, double low, double high, double margin)
{
    const Torus world = track->info.world;
    Search search = {track,  torus_wrap(world, at),
                     low,    high,
                     margin, .ground = {.edge = DBL_MAX, .wall = GROUND_REACH}};
    const int bucket = bucket_of(track, square_along(search.at.x, world.width),
                                 square_along(search.at.y, world.height));
    for (int i = track->index.first[bucket]; i < track->index.first[bucket + 1]; i++)
        consider_stretch(&search, track->index.stations[i]);
    for (int i = 0; i < track->cut_count; i++)
        consider_cut(&search, &track->cuts[i]);
    return search;
}

static const Patch *patch_at(const Track *track, Vec at, const Ground *ground)
{
    for (int i = track->info.patch_count - 1; i >= 0; i--) {
        const Patch *const patch = &track->info.patches[i];
        const Vec delta = torus_delta(track->info.world, patch->at, at);
        if (vec_dot(delta, delta) < patch->radius * patch->radius &&
            (ground->station == NULL || ground_has_patch(patch, ground->level)))
            return patch;
    }
    return NULL;
}

static Surface surface_of(const Track *track, const Ground *ground)
{
    if (ground->patch != NULL && !ground->patch->solid)
        return ground->patch->surface;
    if (track->info.gate_course)
        return SURFACE_SPACE;
    if (ground->station == NULL)
        return track->stations[0].verge;
    if (ground->edge <= 0)
        return ground->station->road;
    const bool kerb = ground->station->kerbed && ground->edge <= TRACK_KERB_WIDTH;
    return kerb ? SURFACE_KERB : ground->station->verge;
}

void ground_find_ramp(const Track *track, Ground *ground)
{
    ground->height = ground->level;
    ground->ramp = NULL;
    ground->gap = false;
    const int cut = ground->cut != NULL ? (int)(ground->cut - track->cuts) : -1;
    for (int i = 0; i < track->ramp_count && ground->station != NULL; i++) {
        const Ramp *const ramp = &track->ramps[i];
        const double past = wrap_signed(ground->pos.distance - ramp->lip, track->length);
        const bool beside =
            ramp->half_width > 0 && fabs(ground->pos.lateral - ramp->lateral) > ramp->half_width;
        if (ramp->cut != cut || past < -ramp->length || past >= ramp->gap || (past < 0 && beside))
            continue;
        ground->ramp = ramp;
        ground->gap = past >= 0;
        ground->height += past >= 0 ? -TRACK_GAP_DEPTH : ramp->height * (1 + past / ramp->length);
        return;
    }
}

static Ground ground_found(const Search *search)
{
    Ground ground = search->ground;
    ground.patch = patch_at(search->track, search->at, &ground);
    ground.surface = surface_of(search->track, &ground);
    ground_find_ramp(search->track, &ground);
    return ground;
}

Ground ground_on(const Track *track, Vec at, double level)
{
    const Search search = search_between(track, at, level - GROUND_STEP, level + GROUND_STEP, 0);
    return ground_found(&search);
}

Ground ground_near(const Track *track, Vec at, double level, double distance)
{
    Search search = {track, torus_wrap(track->info.world, at), level - GROUND_STEP,
                     level + GROUND_STEP, .ground = {.edge = DBL_MAX, .wall = GROUND_REACH}};
    const TrackPos pos = track_follow(track, wrap_period(distance, track->length), search.at);
    consider(&search, track_station_at(track, pos.distance), NULL, pos,
             track_height(track, pos.distance));
    return search.ground.edge <= 0 ? ground_found(&search) : ground_on(track, at, level);
}

/* The highest ground that is no higher than `top`. */
static Ground ground_up_to(const Track *track, Vec at, double top)
{
    const Search search = search_between(track, at, -DBL_MAX, top, 0);
    const bool mixed =
        search.level_count > 1 ||
        (search.level_count > 0 && fabs(search.levels[0] - search.ground.level) > GROUND_STEP);
    return mixed ? ground_on(track, at, search.levels[0]) : ground_found(&search);
}

Ground ground_at(const Track *track, Vec at)
{
    return ground_up_to(track, at, DBL_MAX);
}

double ground_height(const Track *track, Vec at, double height)
{
    return track->relief ? ground_up_to(track, at, height + GROUND_STEP).height : 0;
}

int ground_levels(const Track *track, Vec at, double margin, double levels[GROUND_LEVELS_MAX])
{
    const Search search = search_between(track, at, -DBL_MAX, DBL_MAX, margin);
    for (int i = 0; i < search.level_count; i++)
        levels[i] = search.levels[i];
    return search.level_count;
}

bool ground_under_deck(const Track *track, Vec at, double height)
{
    if (!track->relief)
        return false;
    const Ground top = ground_at(track, at);
    return top.wall < 0 && !top.gap && top.level > height + GROUND_STEP;
}

Surface ground_surface(const Track *track, Vec at, TrackPos near)
{
    const Station *const station = track_station_at(track, near.distance);
    const double edge = fabs(near.lateral) - station->half_width;
    if (edge > 0 && !track->info.gate_course)
        return ground_at(track, at).surface;
    Ground ground = {.station = station, .edge = edge};
    ground.patch = patch_at(track, at, &ground);
    return surface_of(track, &ground);
}
