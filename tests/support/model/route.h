/* The line that the modelled human means to drive, which the game is never told. */
#ifndef HAIRPIN_TESTS_SUPPORT_MODEL_ROUTE_H
#define HAIRPIN_TESTS_SUPPORT_MODEL_ROUTE_H

#include "bot/line.h"

typedef enum {
    ROUTE_RACING,  /* most of the way from the middle of the road to the racing line */
    ROUTE_WEAVING, /* from side to side of that, as if through traffic */
    ROUTE_PADS,    /* straight for the next boost pad, whenever one is near */
    ROUTE_FASTEST, /* the racing line itself */
} RouteKind;

typedef struct {
    const Track *track;
    double *laterals; /* one for each station */
} Route;

Route route_build(const Line *line, RouteKind kind);
void route_free(Route *route);

static inline double route_at(const Route *route, double distance)
{
    return route->laterals[track_index(route->track, distance)];
}

/* An oval whose straights have small pads at uneven places across the road. The caller frees it. */
Track route_slalom(void);

#endif
