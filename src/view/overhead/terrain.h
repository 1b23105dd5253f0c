/* The ground in flat colour, two pixels to a cell, and the marks that it shares with linework. */
#ifndef HAIRPIN_VIEW_OVERHEAD_TERRAIN_H
#define HAIRPIN_VIEW_OVERHEAD_TERRAIN_H

#include "gfx/canvas.h"
#include "track/ground.h"

/* The cell of size `cell` that is centred on a place. */
Cell terrain_cell(const Track *track, Look look, Vec at, Vec cell);

/* Whether a place is on the finish line, drawn `depth` metres deep. */
bool terrain_on_finish(const Track *track, const Ground *ground, double depth);

/* 0 or 1 by turns along the track, every `length` metres or so. */
int terrain_stripe(const Track *track, TrackPos pos, double length);

/* The nearest of > v < ^ to a direction. */
char terrain_arrow(Vec direction);

/* Each of these gives a glyph for some cells, and 0 for the rest. `density` scales how many. */
uint32_t terrain_surface_mark(const Ground *ground, Vec at, Vec cell, double density);
uint32_t terrain_land_mark(const Track *track, Vec at, Vec cell, double density);

typedef enum { SEAM_NONE, SEAM_SIDES, SEAM_ENDS } Seam; /* left and right; top and bottom */

/* Where the road meets the edge of a world that is shown whole, it is signed alike on both sides.
 */
Seam terrain_seam(const Track *track, const Ground *ground, Vec at, Vec cell);
Cell terrain_seam_sign(Look look, Seam seam, Vec direction);

#endif
