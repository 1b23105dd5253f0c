/* How far a racer has come round the track. Only gates that are passed in order count. */
#ifndef HAIRPIN_RACE_PROGRESS_H
#define HAIRPIN_RACE_PROGRESS_H

#include "track/track.h"

typedef struct {
    int next_gate;   /* counts on through the laps; 0 on the grid */
    double distance; /* for standings: never past the next gate, and frozen while astray */
    double safe;     /* the distance at which it was last on the road */
    TrackPos pos;    /* where it is, measured from the stretch it should be on */
    double height;   /* a plane's, or its road's; the caller sets it before each move */
    bool astray;     /* it has missed a gate or left the course */
    bool cutting; /* it is on a short cut, and `pos` is the place on the road that is as far on */
    bool backed_over_line;
    bool rescued; /* since its last gate, so it may have been put back behind the line */
} Progress;

typedef enum {
    CROSSING_NONE,
    CROSSING_GATE,
    CROSSING_LINE_AFTER_CUT,     /* the finish line, with gates still to pass */
    CROSSING_LINE_AFTER_BACKING, /* the finish line again, having gone back over it */
} CrossingKind;

typedef struct {
    CrossingKind kind;
    double share; /* how far through the step it crossed, 0..1 */
} Crossing;

Progress progress_start(TrackPos grid_slot);

/* Updates progress for one step's move, and returns what the move crossed. */
Crossing progress_move(Progress *progress, const Track *track, Vec from, Vec to);

/* Moves a racer's progress to the middle of the road, behind where it left the road, clear of
 * rocks, and with a run-up to any gap. */
void progress_rescue(Progress *progress, const Track *track);

/* Whole laps done. */
int progress_laps(const Progress *progress, const Track *track);

#endif
