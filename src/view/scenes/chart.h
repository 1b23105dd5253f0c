/* A map of a whole track with its corners numbered, in glyphs alone, for printing. */
#ifndef HAIRPIN_VIEW_SCENES_CHART_H
#define HAIRPIN_VIEW_SCENES_CHART_H

#include "gfx/canvas.h"
#include "track/corners.h"

/* Fills the canvas. A world that wraps gets a frame. */
void chart_draw(Canvas *canvas, const Track *track, const Corners *corners);

#endif
