/* What the ground is made of. Surfaces affect only the sport tuning. */
#ifndef HAIRPIN_PHYSICS_SURFACE_H
#define HAIRPIN_PHYSICS_SURFACE_H

#include <stdbool.h>

/* The server's messages hold these numbers. */
typedef enum {
    SURFACE_ASPHALT = 0,
    SURFACE_KERB = 1,
    SURFACE_DIRT = 2,
    SURFACE_ICE = 3,
    SURFACE_OIL = 4,
    SURFACE_BOOST = 5,
    SURFACE_GRASS = 6,
    SURFACE_GRAVEL = 7,
    SURFACE_SNOW = 8,
    SURFACE_SPACE = 9,
    SURFACE_COUNT
} Surface;

typedef struct {
    const char *name;
    double grip; /* as a share of asphalt's */
    double drag; /* the share of the speed lost in a second */
    double push; /* m/s^2 along the heading */
    bool loose;  /* rally tyres bite into it, and slicks do not */
} SurfaceTraits;

const SurfaceTraits *surface_traits(Surface surface);
const char *surface_name(int surface);

/* Whether a surface bogs a vehicle down, as grass does. */
bool surface_is_slow(Surface surface);

#endif
