/* Perspective drawing: flat faces, lines and balls in space, of which the nearest are seen. */
#ifndef HAIRPIN_GFX_RASTER_H
#define HAIRPIN_GFX_RASTER_H

#include "base/vec3.h"
#include "gfx/spans.h"

enum { RASTER_CORNERS_MAX = 32 };
/* Too little to see, but it stops a cell from flickering between two fits that are as good. */
enum { RASTER_TOLERANCE_LEAST = 5 };

typedef struct {
    Vec3 eye, forward, right, up;
    Vec shift;   /* the slopes, right and up from `forward`, at the middle of the picture */
    double zoom; /* the share by which it magnifies more than usual; below 0 it is wider */
} Lens;

typedef enum {
    LAYER_BACKDROP, /* behind everything else, and over the backdrop that was drawn before it */
    LAYER_SOLID,
    LAYER_DECAL, /* shows on a solid that it lies on */
    LAYER_FRONT, /* hidden only by what is in the same layer */
    /* Whole cells, over the fitted picture wherever it is no nearer. A solid paint is a tile with
     * its letter on it. Any other lets the picture show through: as a shade if it has emphasis,
     * light for 1 and medium for more, and else round its letter. */
    LAYER_STAMP,
    LAYER_COUNT
} RasterLayer;

typedef struct {
    int x, y; /* from the area's corner */
    double nearness;
    Paint paint;
} RasterStamp;

/* Starts zeroed. */
typedef struct {
    Rect area;
    Look look;
    Lens lens;
    Vec focal;         /* columns across and rows down for each unit of slope */
    RasterLayer layer; /* of what is drawn next; set it freely */
    int sink;          /* of faces in one plane, that with the least is seen; set it freely */
    Vec vanishing;     /* the pixel that `forward` points at */
    Spans spans;
    SpanSides *outline; /* for each row of pixels, what the shape that is being drawn covers */
    RasterStamp *stamps;
    int stamp_count;
    size_t outline_capacity, stamp_capacity;
} Raster;

/* Raster.focal, for a lens with no zoom. */
Vec raster_focal(Rect area, Look look);

/* Starts a picture of one paint, in LAYER_SOLID. */
void raster_begin(Raster *raster, Rect area, Look look, Lens lens, Paint background);

/* Fits the picture into the area that it was begun for. Without colour or Unicode, cells that are
 * wholly solid stand out in reverse video. */
void raster_end(const Raster *raster, Canvas *canvas);

/* A place in the lens's own terms: x to its right, y up, z ahead. */
static inline Vec3 raster_see(const Raster *raster, Vec3 at)
{
    const Lens *const lens = &raster->lens;
    const Vec3 offset = vec3_sub(at, lens->eye);
    return (Vec3){vec3_dot(offset, lens->right), vec3_dot(offset, lens->up),
                  vec3_dot(offset, lens->forward)};
}

/* Where something seen appears, in cells from the area's corner. False if it is out of view. */
bool raster_project(const Raster *raster, Vec3 seen, Vec *place);

/* False if no part of a sphere can be in view. */
bool raster_may_show(const Raster *raster, Vec3 centre, double radius);

/* A flat convex polygon, from either side. */
void raster_polygon(Raster *raster, const Vec3 corners[], int count, Paint paint);

/* A rod of a width in metres. However far off, it stays wide enough for the look to show it. */
void raster_line(Raster *raster, Vec3 from, Vec3 to, double width, Paint paint);

void raster_ball(Raster *raster, Vec3 centre, double radius, Paint paint);

/* Stamps the one cell that a place is in. */
void raster_stamp(Raster *raster, Vec3 at, Paint paint);

/* Whether something that has been drawn lies before a place that is in view. */
bool raster_hides(const Raster *raster, Vec3 at);

void raster_free(Raster *raster);

#endif
