/* How each theme's ground looks in perspective: its colours, its haze, and what stands by the road.
 */
#ifndef HAIRPIN_VIEW_CHASE_LANDSCAPE_H
#define HAIRPIN_VIEW_CHASE_LANDSCAPE_H

#include "track/plan.h"
#include "view/chase/cutout.h"

/* How far off things are drawn, in metres: over four seconds at the highest speed. */
#define LANDSCAPE_SIGHT 260.0

/* What a face is made of: a Surface, or one of these. */
typedef enum {
    MATERIAL_LINE = SURFACE_COUNT, /* along the edge of the road */
    MATERIAL_DASH,                 /* down its middle */
    MATERIAL_WALL,
    MATERIAL_BANK, /* from the wall out to the land */
    MATERIAL_CLIFF,
    MATERIAL_CONCRETE,
    MATERIAL_SHADOW,
    MATERIAL_PIT, /* what fills a gap */
    MATERIAL_RAMP,
    MATERIAL_HAZARD,
    MATERIAL_CHEQUER,
    MATERIAL_ARROW, /* on a boost pad */
    MATERIAL_LAND,
    MATERIAL_GRID,
    MATERIAL_COUNT
} Material;

enum { LANDSCAPE_FEATURES = 4, LANDSCAPE_HAZES = 3 };

/* A kind of thing that stands by the road. */
typedef struct {
    double share; /* of the places that there are for one */
    CutoutKind kind;
    double height, nearest, furthest; /* metres; the last two are from the wall */
    uint8_t colours[CUTOUT_COLOURS];
    bool tower; /* a building, in place of the cutout: its two walls, and its windows */
} Feature;

/* A theme's paints for one look. Starts zeroed. */
typedef struct {
    bool mixed;
    Theme theme;
    Look look;
    Paint materials[MATERIAL_COUNT][2][LANDSCAPE_HAZES];
    Paint features[LANDSCAPE_FEATURES + 1][LANDSCAPE_HAZES][CUTOUT_COLOURS];
    Paint haze;
} Landscape;

/* The index, after a theme's own features, of a solid rock on the road. */
enum { LANDSCAPE_ROCK = LANDSCAPE_FEATURES };

const Feature *landscape_feature(Theme theme, int index);

/* Whether its land is ruled with a grid, for lack of anything else to show speed by. */
bool landscape_has_grid(Theme theme);

/* Whether the ground beside its walls differs from the land beyond. */
bool landscape_has_apron(Theme theme);

/* Makes the paints ready. It does nothing if they are. */
void landscape_mix(Landscape *landscape, Theme theme, Look look);

/* How thick the haze is at a depth in metres, from 0. */
static inline int landscape_haze(double depth)
{
    return (depth > 0.38 * LANDSCAPE_SIGHT) + (depth > 0.7 * LANDSCAPE_SIGHT);
}

/* The depth beyond which stripes would be too fine for the cells, and would flicker. */
double landscape_stripe_range(const Raster *raster);

/* Fills the backdrop below the horizon with level land of a material, fading into the haze. */
void landscape_draw_land(const Landscape *landscape, Raster *raster, int material, double height);

/* Rules level land with lines that meet across the seams of a world. */
void landscape_draw_grid(const Landscape *landscape, Raster *raster, Torus world, double height);

#endif
