/* Solid shapes with flat shading: tapered boxes, of which vehicles and buildings are made. */
#ifndef HAIRPIN_VIEW_CHASE_BLOCKS_H
#define HAIRPIN_VIEW_CHASE_BLOCKS_H

#include "view/chase/mesh.h"

/* A level rectangle, in metres: to the right, ahead and up. With an `inner` of 0 it spans the
 * middle, and with any other it has a twin on the left. */
typedef struct {
    double inner, outer, back, front, height;
} Tier;

typedef struct {
    int sides, top; /* indices into the coats that it is drawn with */
    bool detail;    /* may be left out of a small picture */
    Tier low, high;
} Block;

/* Its flanks take a coat's darkest tone, its ends the middle one and its top the lightest. */
void blocks_draw(Raster *raster, const Block *block, const Placing *placing, const Coat coats[]);

/* A round, faceted heap. */
void blocks_draw_mound(Raster *raster, Vec3 foot, double radius, double height, Paint shaded,
                       Paint lit);

#endif
