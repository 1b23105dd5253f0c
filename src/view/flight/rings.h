/* The rings of an air course. */
#ifndef HAIRPIN_VIEW_FLIGHT_RINGS_H
#define HAIRPIN_VIEW_FLIGHT_RINGS_H

#include "gfx/raster.h"
#include "track/track.h"
#include "view/flight/climate.h"

enum { RINGS_NEXT_LETTER = 'O' }; /* in ASCII without colour, where it is in reverse video */

/* The next ring is thick and bright, and the few after it, up to `last`, are thin. */
void rings_draw(Raster *raster, const Climate *climate, const Track *track, int next, int last);

/* A ring that has been passed bursts into sparks, which keep up with the plane as `age` goes from
 * 0 to 1. */
void rings_draw_burst(Raster *raster, const Climate *climate, const Track *track, int gate,
                      Vec3 plane, double age);

#endif
