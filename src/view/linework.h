/* The ground as lines and sparse marks, for terminals without colour and for the slowest links. */
#ifndef HAIRPIN_VIEW_LINEWORK_H
#define HAIRPIN_VIEW_LINEWORK_H

#include "race/track.h"
#include "view/canvas.h"

/* The cell of size `cell` that is centred on a place. */
Cell linework_cell(const Track *track, Look look, Vec at, Vec cell);

#endif
