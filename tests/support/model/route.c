#include "support/model/route.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/trig.h"
#include "track/ground.h"
#include "track/trackfile.h"

static const double COMMITMENT = 0.8;
static const double WEAVE = 4, WEAVE_LENGTH = 170; /* metres to each side, and along the road */
/* Metres before a pad from which a driver goes for it, and after it until it has gone by. */
static const double PAD_SEEN = 80, PAD_PASSED = 12;

/* In order of nearness, so that the next pad is the one that counts. */
static void head_for_pads(const Route *route)
{
    const Track *const track = route->track;
    const double stride = track->spacing / 2;
    for (int step = 0; step * stride < PAD_SEEN + PAD_PASSED; step++) {
        const double before = PAD_SEEN - step * stride;
        for (int i = 0; i < track->info.patch_count; i++) {
            const Patch *const patch = &track->info.patches[i];
            const TrackPos pos = ground_at(track, patch->at).pos;
            if (!patch->solid && patch->surface == SURFACE_BOOST)
                route->laterals[track_index(track, pos.distance - before)] = pos.lateral;
        }
    }
}

Route route_build(const Line *line, RouteKind kind)
{
    const int count = line->track->station_count;
    const Route route = {line->track, NEW(double, count)};
    const int weaves = kind == ROUTE_WEAVING ? round_int(line->track->length / WEAVE_LENGTH) : 0;
    for (int i = 0; i < count; i++) {
        const LinePoint *const point = &line->points[i];
        const double weave = WEAVE * trig_direction(360.0 * weaves * i / count).y;
        route.laterals[i] = clamp((kind == ROUTE_FASTEST ? 1 : COMMITMENT) * point->lateral + weave,
                                  point->low, point->high);
    }
    if (kind == ROUTE_PADS)
        head_for_pads(&route);
    return route;
}

void route_free(Route *route)
{
    free(route->laterals);
    route->laterals = NULL;
}

Track route_slalom(void)
{
    static const double across[] = {-3, 1, 6, 2, -3, -6, 0, -4, 3, 0};
    static const double HALF_LENGTH = 400, DEPTH = 160, GAP = 50, RADIUS = 2;
    Buffer text = {0};
    buffer_format(&text, "hairpin-track 1\nname Slalom\nlaps 2\npoint %g 0 20\n",
                  GAP - HALF_LENGTH + 50);
    buffer_format(&text, "point %g 0 20 60\npoint %g %g 20 60\n", HALF_LENGTH, HALF_LENGTH, DEPTH);
    buffer_format(&text, "point %g %g 20 60\npoint %g 0 20 60\n", -HALF_LENGTH, DEPTH,
                  -HALF_LENGTH);
    for (int i = 0; i < COUNT_OF(across); i++) {
        const double along = (i - 4) * GAP;
        buffer_format(&text, "patch boost %g %g %g\npatch boost %g %g %g\n", along, across[i],
                      RADIUS, -along, DEPTH + across[i], RADIUS);
    }
    Track track;
    if (!trackfile_read(&track, (Source){"slalom", text.bytes, text.size}, &(Error){0}))
        abort();
    buffer_free(&text);
    return track;
}
