/* Where everything in the playground stands, as plain data in metres, for any view to draw. */
#ifndef HAIRPIN_PLAYGROUND_SITE_H
#define HAIRPIN_PLAYGROUND_SITE_H

#include "physics/body.h"

enum { SITE_CONES_MAX = 48 };

typedef struct {
    Surface surface;
    bool oval; /* or else a box */
    Vec centre, half;
    Vec way; /* that a boost pad's arrows point */
} SitePatch;

/* It rises along `way` to its lip, and falls over `back` metres beyond. */
typedef struct {
    Vec lip; /* the middle of it */
    Vec way;
    double length, back, half_width, height;
} SiteRamp;

/* Cones of a group stand up again together, but for the loose ones, which stay where they slide. */
typedef enum { CONES_PINS, CONES_RING, CONES_SLALOM, CONES_LOOSE, CONES_GROUP_COUNT } ConeGroup;

typedef struct {
    ConeGroup group;
    Vec at;
} SiteCone;

/* The band to drift round. */
typedef struct {
    Vec centre;
    double inner, outer;
} SiteRing;

/* Evenly spaced posts right across the world, so that it never ends. */
typedef struct {
    Vec first;
    int posts;
    double reach; /* from the line of posts to the edge of the lane */
} SiteSlalom;

typedef struct {
    Vec at;
    bool aloft; /* only a jump reaches it */
} SiteStar;

typedef struct {
    Vec at;
    const char *text;
} SiteSign;

typedef struct {
    Torus world;
    Vec start; /* heading along +x */
    SiteRing ring;
    SiteSlalom slalom;
    const SitePatch *patches; /* the first that covers a place counts */
    const SiteRamp *ramps;
    const SiteCone *cones;
    const SiteStar *stars; /* one shows at a time, in this order */
    const SiteSign *signs;
    int patch_count, ramp_count, cone_count, star_count, sign_count;
} Site;

extern const Site site_playground;

/* NULL on plain asphalt. */
const SitePatch *site_patch_at(const Site *site, Vec at);
Surface site_surface(const Site *site, Vec at);

/* A place as metres past a ramp's lip, and to the right of its middle. */
Vec site_on_ramp(const Site *site, const SiteRamp *ramp, Vec at);

/* NULL on flat ground. */
const SiteRamp *site_ramp_at(const Site *site, Vec at);
double site_height(const Site *site, Vec at);

bool site_in_ring(const Site *site, Vec at);

/* A place as a number of posts past the slalom's first, and metres below its line. */
Vec site_in_slalom(const Site *site, Vec at);

#endif
