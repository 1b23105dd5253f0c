#include "track/corners.h"

#include "base/memory.h"
#include "base/trig.h"

static const double RADIUS_MAX = 200; /* a wider bend counts as straight */
static const double TURN_MIN = 20;
static const double PAUSE_MAX = 16; /* metres of straight that do not end a corner */
enum { SPAN = 2 };                  /* stations to either side, over which a radius is taken */

static double turn_over(const Track *track, int from, int to)
{
    return trig_turn(track_station(track, from)->tangent, track_station(track, to)->tangent);
}

static double radius_at(const Track *track, int index)
{
    const double turn = fabs(turn_over(track, index - SPAN, index + SPAN));
    return 2 * SPAN * track->spacing * DEGREES_PER_RADIAN / greater(turn, 1e-9);
}

static bool goes_on(const Corner *corner, double start, double turn)
{
    return corner->turn * turn > 0 && start - (corner->start + corner->length) <= PAUSE_MAX;
}

static void extend(Corner *corner, Corner more)
{
    corner->length = more.start + more.length - corner->start;
    corner->turn += more.turn;
    corner->radius = lesser(corner->radius, more.radius);
}

static Corners find_bends(const Track *track)
{
    Corners bends = {NEW(Corner, track->station_count), 0, 0};
    for (int i = 0; i < track->station_count; i++) {
        const Corner step = {i * track->spacing, track->spacing, turn_over(track, i, i + 1),
                             radius_at(track, i)};
        if (step.radius > RADIUS_MAX || fabs(step.turn) < 1e-6)
            continue;
        if (bends.count > 0 && goes_on(&bends.items[bends.count - 1], step.start, step.turn))
            extend(&bends.items[bends.count - 1], step);
        else
            bends.items[bends.count++] = step;
    }
    Corner first = bends.items[0];
    first.start += track->length;
    if (bends.count > 1 && goes_on(&bends.items[bends.count - 1], first.start, first.turn)) {
        extend(&bends.items[bends.count - 1], first);
        bends.items[0].turn = 0;
    }
    return bends;
}

Corners corners_find(const Track *track)
{
    const Corners bends = find_bends(track);
    Corners corners = {bends.items, 0, 0};
    for (int i = 0; i < bends.count && !track->info.air; i++)
        if (fabs(bends.items[i].turn) >= TURN_MIN)
            corners.items[corners.count++] = bends.items[i];

    for (int i = 0; i < corners.count; i++) {
        const Corner *const corner = &corners.items[i];
        const double next =
            i + 1 < corners.count ? corner[1].start : corners.items[0].start + track->length;
        corners.longest_straight =
            greater(corners.longest_straight, next - corner->start - corner->length);
    }
    return corners;
}
