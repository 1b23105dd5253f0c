/* What helps a racer in the chase view: gates, names, and signs of those who are close behind. */
#ifndef HAIRPIN_VIEW_CHASE_MARKERS_H
#define HAIRPIN_VIEW_CHASE_MARKERS_H

#include "gfx/raster.h"
#include "view/race_view.h"

/* The next few gates of a gate course, of which the first is lit. */
void markers_draw_gates(Raster *raster, const Track *track, const Racer *racer);

/* Call once the raster is drawn. */
void markers_draw_guides(const Raster *raster, Canvas *canvas, const RaceView *race_view);

#endif
