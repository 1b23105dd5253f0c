/* Perspective drawing: flat faces, lines and balls in space, of which the nearest are seen. */
#ifndef HAIRPIN_GFX_RASTER_H
#define HAIRPIN_GFX_RASTER_H

#include "base/vec3.h"
#include "gfx/spans.h"

enum { RASTER_CORNERS_MAX = 32 };

typedef struct {
    Vec3 eye, forward, right, up;
} Lens;

typedef enum {
    LAYER_BACKDROP, /* behind everything else, and over the backdrop that was drawn before it */
    LAYER_SOLID,
    LAYER_DECAL, /* shows on a solid that it lies on */
    LAYER_FRONT, /* hidden only by what is in the same layer */
    LAYER_COUNT
} RasterLayer;

/* Starts zeroed. */
typedef struct {
    Rect area;
    Look look;
    Lens lens;
    Vec focal;         /* columns across and rows down for each unit of slope */
    RasterLayer layer; /* of what is drawn next; set it freely */
    Spans spans;
    int (*edges)[2]; /* for each row of pixels, where a polygon's two sides cross it */
    size_t edge_capacity;
} Raster;

/* Starts a picture of one paint, in LAYER_SOLID. */
void raster_begin(Raster *raster, Rect area, Look look, Lens lens, Paint background);

/* Fits the picture into the area that it was begun for. */
void raster_end(const Raster *raster, Canvas *canvas);

/* A place in the lens's own terms: x to its right, y up, z ahead. */
Vec3 raster_see(const Raster *raster, Vec3 at);

/* Where something seen appears, in cells from the area's corner. False if it is out of view. */
bool raster_project(const Raster *raster, Vec3 seen, Vec *place);

/* False if no part of a sphere can be in view. */
bool raster_may_show(const Raster *raster, Vec3 centre, double radius);

/* A flat convex polygon, from either side. */
void raster_polygon(Raster *raster, const Vec3 corners[], int count, Paint paint);

/* A rod of a width in metres. However far off, it stays wide enough for the look to show it. */
void raster_line(Raster *raster, Vec3 from, Vec3 to, double width, Paint paint);

void raster_ball(Raster *raster, Vec3 centre, double radius, Paint paint);

void raster_free(Raster *raster);

#endif
