/* The ground as lines and sparse marks, for terminals without colour and for the slowest links. */
#ifndef HAIRPIN_VIEW_OVERHEAD_LINEWORK_H
#define HAIRPIN_VIEW_OVERHEAD_LINEWORK_H

#include "gfx/canvas.h"
#include "track/track.h"

/* The cell of size `cell` that is centred on a place. */
Cell linework_cell(const Track *track, Look look, Vec at, Vec cell);

#endif
