/* Stripes, signs and scattered letters on the ground, with or without colour. A `cell` is a cell's
 * size in metres. */
#ifndef HAIRPIN_VIEW_OVERHEAD_MARKS_H
#define HAIRPIN_VIEW_OVERHEAD_MARKS_H

#include "base/rng.h"
#include "gfx/canvas.h"
#include "track/ground.h"

/* The same for every place in a cell. */
Rng marks_rng(Vec at, Vec cell);

/* Whether a place is on the finish line, drawn `depth` metres deep. */
bool marks_on_finish(const Track *track, const Ground *ground, double depth);

/* 0 or 1 by turns along the track, every `length` metres or so. */
int marks_stripe(const Track *track, TrackPos pos, double length);

/* The nearest of > v < ^ to a direction. */
char marks_arrow(Vec direction);

/* Each of these gives a glyph for some cells, and 0 for the rest. `density` scales how many. */
uint32_t marks_surface(const Ground *ground, Vec at, Vec cell, double density);
uint32_t marks_land(const Track *track, Vec at, Vec cell, double density);

/* A cell that is all one surface, of colour `ink`, with or without that surface's letter. */
Cell marks_surface_cell(const Ground *ground, Look look, Vec at, Vec cell, Ink ink, double density);

typedef enum { SEAM_NONE, SEAM_SIDES, SEAM_ENDS } Seam; /* left and right; top and bottom */

/* Where the road meets the edge of a world that is shown whole, it is signed alike on both sides.
 */
Seam marks_seam(const Track *track, const Ground *ground, Vec at, Vec cell);
Cell marks_seam_sign(Look look, Seam seam, Vec direction);

#endif
