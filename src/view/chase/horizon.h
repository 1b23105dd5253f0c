/* The sky and the flat ground, which lie behind everything. */
#ifndef HAIRPIN_VIEW_CHASE_HORIZON_H
#define HAIRPIN_VIEW_CHASE_HORIZON_H

#include "gfx/raster.h"
#include "physics/torus.h"

/* Without `textured`, each is one material. The fields and the clouds wrap with the world. */
void horizon_draw(Raster *raster, Torus world, bool textured);

/* For ground with no texture: marks at the corners of the fields, which show speed and height. */
void horizon_mark(const Raster *raster, Canvas *canvas, Rect area, Torus world, Ink ink);

#endif
