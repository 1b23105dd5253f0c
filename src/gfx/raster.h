/* Perspective drawing into pixels, two to a cell, each with a material and a depth. */
#ifndef HAIRPIN_GFX_RASTER_H
#define HAIRPIN_GFX_RASTER_H

#include "base/vec3.h"
#include "gfx/canvas.h"

enum { RASTER_CORNERS_MAX = 8 };

typedef struct {
    Vec3 eye, forward, right, up;
    Vec focal; /* pixels across and down for each unit of slope */
} Lens;

/* Starts zeroed. */
typedef struct {
    int width, height;
    Lens lens;
    uint8_t *materials;
    float *nearness; /* one over the depth; 0 for the background */
} Raster;

/* Sizes it for an area, and clears the depths. The lens gets its focal lengths here. */
void raster_begin(Raster *raster, Rect area, double aspect, Lens lens);

/* A place in the lens's own terms: x to its right, y up, z ahead. */
Vec3 raster_see(const Raster *raster, Vec3 at);

/* The pixel at which something seen appears. False if it is behind the near plane. */
bool raster_project(const Raster *raster, Vec3 seen, Vec *pixel);

/* Whether a pixel is on the raster, and nothing drawn there is nearer than a depth. */
bool raster_shows(const Raster *raster, Vec pixel, double depth);

/* A flat convex polygon, cut off at the near plane. */
void raster_polygon(Raster *raster, const Vec3 corners[], int count, unsigned material);

/* One pixel wide, so that what is thin or far off does not vanish. */
void raster_line(Raster *raster, Vec3 from, Vec3 to, unsigned material);

void raster_free(Raster *raster);

#endif
