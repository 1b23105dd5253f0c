/* Checking a track file: every fault that it has, and a lap by the autopilot in each vehicle. */
#ifndef HAIRPIN_WORKSHOP_INSPECT_H
#define HAIRPIN_WORKSHOP_INSPECT_H

#include "base/lines.h"
#include "track/track.h"

typedef struct {
    int time;       /* milliseconds; 0 if it did not finish */
    int rescues;    /* the lap is given up at the first rescue */
    double reached; /* metres along the lap, if it did not finish */
} TestLap;

typedef struct {
    Faults faults;
    bool cut_short; /* checking stopped at `error`, which names the file and the place */
    Error error;
    Track track;                     /* zeroed unless the file can be raced */
    TestLap laps[PLAN_VEHICLES_MAX]; /* in the order of its vehicles */
} Inspection;

/* Has the autopilot drive one lap alone, from a standing start. */
TestLap inspect_lap(const Track *track, const Vehicle *vehicle);

/* The parts of an inspection, for a road that has been laid out. The first is quick: it finds roads
 * that overlap, and patches and rocks that are out of place. The second needs a track that can be
 * raced, and notes where the autopilot gets stuck. */
void inspect_ground(Faults *faults, const Track *track, const Plan *plan);
TestLap inspect_vehicle(Faults *faults, const Track *track, const Plan *plan,
                        const Vehicle *vehicle);

Inspection *inspect_source(Source source);

static inline bool inspect_passed(const Inspection *inspection)
{
    return inspection->faults.count == 0 && !inspection->cut_short;
}

void inspect_free(Inspection *inspection);

#endif
