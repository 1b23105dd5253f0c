/* A vehicle's model: flat faces, the same on its left and right, shaded by the sun. */
#ifndef HAIRPIN_VIEW_CHASE_MESH_H
#define HAIRPIN_VIEW_CHASE_MESH_H

#include "gfx/raster.h"

enum { MESH_CORNERS_MAX = 4, MESH_TONES = 3 };

/* A face of the right-hand side, in metres: x to the right, y ahead, z up. It shows from both
 * sides, each lit as it is turned. */
typedef struct {
    int coat; /* an index into the coats that it is drawn with */
    int count;
    Vec3 corners[MESH_CORNERS_MAX];
} MeshFace;

typedef struct {
    const MeshFace *faces;
    int count;
} Mesh;

typedef struct {
    Paint tones[MESH_TONES]; /* from shade to full light */
} Coat;

typedef struct {
    Vec3 at, nose, up;
} Placing;

/* Where a point of a model is in the world. */
Vec3 mesh_place(const Placing *placing, Vec3 point);

void mesh_draw(Raster *raster, Mesh mesh, const Placing *placing, const Coat coats[]);

/* The whole of it in one paint, as for a shadow. */
void mesh_draw_plain(Raster *raster, Mesh mesh, const Placing *placing, Paint paint);

#endif
