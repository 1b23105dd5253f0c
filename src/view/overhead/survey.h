/* What lies at each pixel of one cell of ground. The track is searched once or twice, and taken
 * to be straight from there. */
#ifndef HAIRPIN_VIEW_OVERHEAD_SURVEY_H
#define HAIRPIN_VIEW_OVERHEAD_SURVEY_H

#include "track/ground.h"

typedef struct {
    Vec at;
    Ground ground;
    double half_width; /* of the road */
    Vec wall_way;      /* the unit vector along the nearest wall */
} Probe;

typedef struct {
    const Track *track;
    Vec centre;
    Probe probes[2]; /* for the upper half and the lower */
    bool straight;   /* the cell is small enough for the probes to serve */
    bool patched;    /* a patch is near */
} Survey;

/* `cell` is its size in metres. */
void survey_start(Survey *survey, const Track *track, Vec centre, Vec cell);

/* Much as ground_at, but the kerb is left to the caller: beside the road there is only verge. */
Probe survey_at(const Survey *survey, Vec at);

#endif
