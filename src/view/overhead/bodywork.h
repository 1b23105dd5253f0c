/* What each kind of vehicle looks like from above, as convex parts. */
#ifndef HAIRPIN_VIEW_OVERHEAD_BODYWORK_H
#define HAIRPIN_VIEW_OVERHEAD_BODYWORK_H

#include "physics/vehicle.h"

/* The length from which a vehicle has more than an outline. */
#define BODYWORK_DETAILED_COLUMNS 7.5

enum { PART_CORNERS_MAX = 6 };

typedef enum {
    FINISH_PAINT, /* the livery */
    FINISH_TRIM,  /* a stripe or a wing */
    FINISH_GLASS,
    FINISH_TYRE,
    FINISH_HEADLIGHT,
    FINISH_TAIL_LIGHT,
    FINISH_BRAKE_LIGHT,
} Finish;

/* The right half of something symmetrical, front first. Corners are in vehicle lengths, ahead of
 * the centre and to the right of it. */
typedef struct {
    Finish finish;
    bool paired;    /* it has a twin on the left, rather than joining its mirror image */
    double columns; /* the least length of vehicle that has room for it */
    int count;      /* 0 ends a list */
    Vec corners[PART_CORNERS_MAX];
} Part;

/* Lowest first, for a vehicle that is so many columns long. A small one has a bolder outline. */
const Part *bodywork_parts(Shape shape, double columns);

/* A small rival is drawn nearer the size at which it collides, or a pack would run together. */
double bodywork_rival_scale(Shape shape, double columns);

#endif
