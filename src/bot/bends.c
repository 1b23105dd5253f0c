#include "bot/bends.h"

#include "base/trig.h"
#include "physics/drift.h"

/* A bend begins and ends at the first of these curvatures, in 1/m, and must reach the second. */
static const double BENDING = 1 / 190.0, SHARP = 1 / 100.0;
static const double STAGES_LEAST = 1.2;

static int side_of(const Bend *point)
{
    return fabs(point->curvature) < BENDING ? 0 : (point->curvature > 0 ? 1 : -1);
}

/* Marks the bend that begins at `first` if it would charge a stage, and returns its length. */
static int mark_bend(Bend points[], int count, int first, const Vehicle *vehicle)
{
    const int side = side_of(&points[first % count]);
    double turn = 0;
    double sharpest = 0;
    int length = 0;
    for (; length < count && side_of(&points[(first + length) % count]) == side; length++) {
        const Bend *const point = &points[(first + length) % count];
        turn += fabs(point->curvature) * point->run * DEGREES_PER_RADIAN;
        sharpest = greater(sharpest, fabs(point->curvature));
    }
    const bool worth = sharpest >= SHARP &&
                       turn >= STAGES_LEAST * vehicle->drifting.stage_time * DRIFT_CHARGING_TURN;
    for (int i = 0; i < length; i++)
        points[(first + i) % count].side = worth ? side : 0;
    return length;
}

void bends_mark(Bend points[], int count, const Vehicle *vehicle)
{
    int first = 0;
    while (first + 1 < count && side_of(&points[first]) == side_of(&points[first + 1]))
        first++;
    for (int done = 0; done < count;)
        done += mark_bend(points, count, first + 1 + done, vehicle);
    for (int i = 0, number = 0; i < count; i++) {
        number += i > 0 && points[i - 1].side != 0 && points[i].side != points[i - 1].side;
        points[i].number = number;
    }
}
