/* The ground in flat colour, two pixels to a cell. */
#ifndef HAIRPIN_VIEW_TERRAIN_H
#define HAIRPIN_VIEW_TERRAIN_H

#include "race/ground.h"
#include "view/canvas.h"

/* The cell of size `cell` that is centred on a place. */
Cell terrain_cell(const Track *track, Look look, Vec at, Vec cell);

/* Whether a place is on the finish line, drawn `depth` metres deep. */
bool terrain_on_finish(const Track *track, const Ground *ground, double depth);

/* A star for the few cells of space that have one, or else 0. */
uint32_t terrain_star(const Track *track, Vec at, Vec cell);

#endif
