/* Things that stand on the land, as flat shapes that always face the eye. */
#ifndef HAIRPIN_VIEW_CHASE_CUTOUT_H
#define HAIRPIN_VIEW_CHASE_CUTOUT_H

#include "gfx/raster.h"

typedef enum {
    CUTOUT_OAK,
    CUTOUT_PINE,
    CUTOUT_PALM,
    CUTOUT_CACTUS,
    CUTOUT_BOULDER,
    CUTOUT_BUTTE,
    CUTOUT_SHEEP,
    CUTOUT_COTTAGE,
    CUTOUT_BOAT,
    CUTOUT_LAMP,
    CUTOUT_FLOODLIGHT,
    CUTOUT_BEACON,
    CUTOUT_VENT,
    CUTOUT_CONE,
    CUTOUT_COUNT
} CutoutKind;

/* The main colour, the one for light or ornament, and the one for a trunk or a base. */
enum { CUTOUT_COLOURS = 3 };

/* How far it reaches to either side, as a share of its height. */
double cutout_half_width(CutoutKind kind);

/* The letter that it is drawn in without colour. */
char cutout_letter(CutoutKind kind);

/* Small details are left out where they would be less than a cell, and on a slow link. */
void cutout_draw(Raster *raster, CutoutKind kind, Vec3 foot, double height,
                 const Paint paints[CUTOUT_COLOURS]);

#endif
