/* The ground as lines and sparse marks, for terminals without colour. */
#ifndef HAIRPIN_VIEW_OVERHEAD_LINEWORK_H
#define HAIRPIN_VIEW_OVERHEAD_LINEWORK_H

#include "gfx/canvas.h"
#include "view/overhead/scenery.h"

/* The cell that is centred on a place. */
Cell linework_cell(Land *land, Look look, Vec at);

#endif
