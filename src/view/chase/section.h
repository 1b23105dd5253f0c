/* A short length of road, or a patch on it, as flat faces. */
#ifndef HAIRPIN_VIEW_CHASE_SECTION_H
#define HAIRPIN_VIEW_CHASE_SECTION_H

#include "track/ground.h"
#include "view/chase/landscape.h"

#define SECTION_WALL_HEIGHT 1.0 /* metres */
#define SECTION_DECK_THICKNESS 0.9

typedef enum {
    FACE_ESSENTIAL,
    FACE_FRINGE,   /* a far road that is off the route goes without it */
    FACE_RAILING,  /* the same, and so does any on the slowest links, where the verge ends at it */
    FACE_ORNAMENT, /* only worth drawing as near as stripes are */
} FaceRole;

/* Places are from the section's origin, but for their heights. */
typedef struct {
    Vec3 corners[4];
    uint8_t material, stripe;
    int sink; /* as a Raster's */
    FaceRole role;
    Vec middle; /* and its reach from there, on the map */
    double reach;
} Face;

/* Starts zeroed. */
typedef struct {
    Vec origin; /* in the world */
    Face *faces;
    int count;
    size_t capacity;
} Section;

/* A length of the road, or of a short cut. */
typedef struct {
    const Track *track;
    const Cut *cut;  /* NULL for the road */
    double from, to; /* as a TrackPos measures them */
    double land;     /* the height of the land, which no road is below */
} Stretch;

/* A line across a stretch. */
typedef struct {
    const Station *station;
    Vec middle; /* from the origin that it was asked for */
    Vec right;
    double height;
} Slice;

Slice section_slice(const Stretch *stretch, double distance, Vec origin);

/* The middle of a stretch, in the world. */
Vec section_origin(const Stretch *stretch);

/* How far out the bank reaches from a slice's wall, on side -1 or 1, to come down to the land. It
 * is steeper where it would bury another road. */
double section_bank_reach(const Stretch *stretch, const Slice *slice, Vec origin, int side);

void section_build(Section *section, const Stretch *stretch);
void section_build_patch(Section *section, const Track *track, const Patch *patch);
void section_free(Section *section);

#endif
