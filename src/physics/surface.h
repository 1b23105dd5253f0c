/* What the ground is made of. Only the sport tuning feels it. */
#ifndef HAIRPIN_PHYSICS_SURFACE_H
#define HAIRPIN_PHYSICS_SURFACE_H

typedef enum {
    SURFACE_ASPHALT,
    SURFACE_KERB,
    SURFACE_DIRT,
    SURFACE_ICE,
    SURFACE_OIL,
    SURFACE_BOOST,
    SURFACE_GRASS,
    SURFACE_GRAVEL,
    SURFACE_SNOW,
    SURFACE_SPACE,
    SURFACE_COUNT
} Surface;

typedef struct {
    const char *name;
    double grip; /* as a share of asphalt's */
    double drag; /* the share of the speed lost in a second */
    double push; /* m/s^2 along the heading */
} SurfaceTraits;

const SurfaceTraits *surface_traits(Surface surface);
const char *surface_name(int surface);

#endif
