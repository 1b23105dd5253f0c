/* A range of hills, woods or towers that runs all round the horizon. */
#ifndef HAIRPIN_VIEW_CHASE_SKYLINE_H
#define HAIRPIN_VIEW_CHASE_SKYLINE_H

#include "gfx/raster.h"

typedef enum {
    SKYLINE_NONE,
    SKYLINE_HILLS,
    SKYLINE_PEAKS,
    SKYLINE_WOODS,
    SKYLINE_ISLANDS,
    SKYLINE_MESAS,
    SKYLINE_TOWERS,
    SKYLINE_CONES,
    SKYLINE_STANDS,
} SkylineKind;

typedef struct {
    SkylineKind kind;
    double height;  /* of its highest point, as a slope */
    uint8_t colour; /* of xterm's 256 */
    uint8_t cap;    /* the colour of its highest parts, or 0 for the same */
} Skyline;

/* `basic` is its colour among the 8. Ranges of one kind differ by their seed. */
void skyline_draw(Raster *raster, const Skyline *skyline, uint8_t basic, int seed);

#endif
