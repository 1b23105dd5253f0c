#include "physics/surface.h"

#include <stddef.h>

static const SurfaceTraits SURFACES[SURFACE_COUNT] = {
    [SURFACE_ASPHALT] = {"asphalt", 1.0, 0, 0, false},
    [SURFACE_KERB] = {"kerb", 0.92, 0.08, 0, false},
    [SURFACE_DIRT] = {"dirt", 0.74, 0.03, 0, true},
    [SURFACE_ICE] = {"ice", 0.5, 0, 0, false},
    [SURFACE_OIL] = {"oil", 0.15, 0, 0, false},
    [SURFACE_BOOST] = {"boost", 1.0, 0, 34, false},
    [SURFACE_GRASS] = {"grass", 0.7, 1.0, 0, true},
    [SURFACE_GRAVEL] = {"gravel", 0.62, 1.4, 0, true},
    [SURFACE_SNOW] = {"snow", 0.56, 1.05, 0, true},
    [SURFACE_SPACE] = {"space", 1.0, 0, 0, false},
};

const SurfaceTraits *surface_traits(Surface surface)
{
    return &SURFACES[surface];
}

bool surface_is_slow(Surface surface)
{
    static const double SLOW_DRAG = 0.3;
    return SURFACES[surface].drag > SLOW_DRAG;
}

const char *surface_name(int surface)
{
    return surface < SURFACE_COUNT ? SURFACES[surface].name : NULL;
}
