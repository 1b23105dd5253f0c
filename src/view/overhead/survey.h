/* What lies at each pixel of one cell of ground. The track is searched once or twice, and taken
 * to be straight from there. */
#ifndef HAIRPIN_VIEW_OVERHEAD_SURVEY_H
#define HAIRPIN_VIEW_OVERHEAD_SURVEY_H

#include "track/ground.h"

#define SURVEY_WALL_THICKNESS 1.2 /* metres */

enum { SURVEY_LEVELS_MAX = 3 };

typedef struct {
    Vec at;
    Ground ground;
    double half_width; /* of the road */
    Vec wall_way;      /* the unit vector along the nearest wall */
    bool shadowed;     /* by a road that is higher than the place */
} Probe;

typedef struct {
    const Track *track;
    Vec centre, cell;
    /* For each level of road near the cell, highest first: its upper half and its lower. */
    Probe probes[SURVEY_LEVELS_MAX][2];
    int level_count;
    bool straight; /* the cell is small enough for the probes to serve */
    bool patched;  /* a patch is near */
} Survey;

/* How far a cell of some size reaches along a unit vector: a line that deep is one cell thick. */
static inline double survey_cell_along(Vec way, Vec cell)
{
    return greater(fabs(way.x) * cell.x, fabs(way.y) * cell.y);
}

static inline double survey_cell_across(Vec way, Vec cell)
{
    return survey_cell_along(vec_right(way), cell);
}

/* `cell` is its size in metres. */
void survey_start(Survey *survey, const Track *track, Vec centre, Vec cell);

/* Much as ground_at, but the kerb is left to the caller: beside the road there is only verge. The
 * wall of an upper road hides what is below, and a gap in it does not. */
Probe survey_at(const Survey *survey, Vec at);

#endif
