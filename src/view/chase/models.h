/* The solid things of an air course. Each is drawn at its copy nearest to the eye. */
#ifndef HAIRPIN_VIEW_CHASE_MODELS_H
#define HAIRPIN_VIEW_CHASE_MODELS_H

#include "track/track.h"
#include "view/chase/materials.h"

Vec3 models_nearest(const Raster *raster, Torus world, Vec at, double height);

/* The runway, the hills and the pylons. */
void models_draw_land(Raster *raster, const Track *track);

void models_draw_ring(Raster *raster, const Track *track, int gate, Material material);

void models_draw_plane(Raster *raster, Torus world, const Body *body);

/* A plane's outline alone. */
void models_draw_ghost(Raster *raster, Torus world, const Body *body, Material material);

void models_draw_shadow(Raster *raster, const TrackInfo *info, const Body *body);

/* A burst that grows as `age` goes from 0 to 1. */
void models_draw_wreck(Raster *raster, Torus world, const Body *body, double age);

#endif
