/* The plane, as it is drawn: whole, as a ghost, as a shadow and as a wreck. */
#ifndef HAIRPIN_VIEW_FLIGHT_PLANE_MODEL_H
#define HAIRPIN_VIEW_FLIGHT_PLANE_MODEL_H

#include "physics/body.h"
#include "track/plan.h"
#include "view/chase/mesh.h"
#include "view/flight/climate.h"

/* The right one, in the model's own terms. */
#define PLANE_MODEL_WING_TIP ((Vec3){4.9, -0.7, 0.45})

Placing plane_model_placing(const Body *body);

/* Nothing hides it. */
void plane_model_draw(Raster *raster, const Climate *climate, const TrackInfo *info,
                      const Body *body);

/* Its outline alone. */
void plane_model_draw_ghost(Raster *raster, Torus world, const Body *body, Paint paint);

void plane_model_draw_shadow(Raster *raster, const Climate *climate, const TrackInfo *info,
                             const Body *body);

/* A fireball that throws the pieces out and turns to smoke, as `age` goes from 0 to 1. */
void plane_model_draw_wreck(Raster *raster, const Climate *climate, const TrackInfo *info,
                            const Body *body, double age);

#endif
