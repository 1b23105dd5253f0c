/* Finding the bends of a closed line that are worth a drift. */
#ifndef HAIRPIN_BOT_BENDS_H
#define HAIRPIN_BOT_BENDS_H

#include "physics/vehicle.h"

/* One of a line's evenly spaced points. */
typedef struct {
    double curvature; /* 1/m; right is positive */
    double run;       /* metres to the next point */
    int side;         /* 1 in a drift to the right, -1 to the left, or else 0 */
    int number;       /* of the drift that it is in or that comes next, from 0 at the start line */
} Bend;

/* Sets each point's side and number, from the curvatures and runs. */
void bends_mark(Bend points[], int count, const Vehicle *vehicle);

#endif
