#include "track/hills.h"

#include <stdlib.h>

#include "base/memory.h"

/* A point whose height is known, and the road from it to the next such point. */
typedef struct {
    double distance, length;
    double height, slope;
    int line;
} Knot;

/* The first point is always a knot, at a height of 0 unless it is given another. */
static int find_knots(const Curve *curve, Knot knots[])
{
    int count = 0;
    double distance = 0;
    for (int i = 0; i < curve->plan->point_count; i++) {
        const PlanPoint *const point = &curve->plan->points[i];
        if (i == 0 || point->has_height)
            knots[count++] =
                (Knot){.distance = distance, .height = point->height, .line = point->line};
        knots[count - 1].length += curve->sections[i].length;
        distance += curve->sections[i].length;
    }
    return count;
}

/* The harmonic mean of the slopes on either side, which never takes the road above a crest's
 * height or below a dip's. */
static double slope_between(const Knot *before, const Knot *knot, const Knot *after)
{
    const double in = (knot->height - before->height) / before->length;
    const double out = (after->height - knot->height) / knot->length;
    return in * out > 0 ? 2 * in * out / (in + out) : 0;
}

static double height_past(const Knot *from, const Knot *to, double metres)
{
    return cubic_between(from->height, from->slope * from->length, to->height,
                         to->slope * from->length, metres / from->length);
}

static double slope_past(const Knot *from, const Knot *to, double metres)
{
    const double share = metres / from->length;
    const double mean = (to->height - from->height) / from->length;
    return 6 * share * (1 - share) * mean + (1 - share) * (1 - 3 * share) * from->slope +
           share * (3 * share - 2) * to->slope;
}

static bool check_slope(const Knot *from, const Knot *to, Error *error)
{
    enum { SAMPLES = 16 };
    double steepest = 0;
    for (int i = 0; i <= SAMPLES; i++)
        steepest = greater(steepest, fabs(slope_past(from, to, from->length * i / SAMPLES)));
    return steepest <= TRACK_SLOPE_MAX ||
           FAIL(error,
                "the road from line %d to here is too steep: its slope reaches %.0f%%, and the "
                "most is %.0f%%",
                from->line, ceil(100 * steepest), 100 * TRACK_SLOPE_MAX);
}

static void raise_stations(Track *track, const Knot knots[], int count)
{
    for (int i = 0, knot = 0; i < track->station_count; i++) {
        const double distance = i * track->spacing;
        while (knot + 1 < count && distance >= knots[knot + 1].distance)
            knot++;
        const Knot *const from = &knots[knot];
        const Knot *const to = &knots[knot + 1 < count ? knot + 1 : 0];
        track->stations[i].height = height_past(from, to, distance - from->distance);
        track->stations[i].slope = slope_past(from, to, distance - from->distance);
    }
}

bool hills_lay(Track *track, const Curve *curve, int *line, Error *error)
{
    Knot *const knots = NEW(Knot, curve->plan->point_count);
    const int count = find_knots(curve, knots);
    for (int i = 0; i < count; i++)
        knots[i].slope =
            slope_between(&knots[modulo(i - 1, count)], &knots[i], &knots[(i + 1) % count]);
    raise_stations(track, knots, count);
    bool ok = true;
    for (int i = 0; i < count && ok; i++) {
        const Knot *const to = &knots[(i + 1) % count];
        ok = check_slope(&knots[i], to, error) ||
             faults_report(curve->plan->faults, to->line, line, error);
    }
    free(knots);
    return ok;
}
