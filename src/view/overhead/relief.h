/* How height is shown from above: light and shade, contour marks, ramps and gaps. A `cell` is a
 * cell's size in metres, and `centre` is its middle. */
#ifndef HAIRPIN_VIEW_OVERHEAD_RELIEF_H
#define HAIRPIN_VIEW_OVERHEAD_RELIEF_H

#include "gfx/canvas.h"
#include "view/overhead/survey.h"
#include "view/palette.h"

#define RELIEF_RAIL ((Ink){254, WHITE})

/* A colour of the ground between the walls, lighter where the road climbs, and darker where it
 * falls or is in shadow. */
Ink relief_light(const Track *track, Ink ink, const Probe *probe, Vec centre);

/* A colour of the land, in shadow. */
Ink relief_shadow(Ink ink);

/* The colour of ground that has a ramp or a gap. `line` is the thinnest that can be drawn across
 * it. */
Ink relief_ramp_ink(const Track *track, const Probe *probe, Vec centre, double line);

/* Whether ground is within `depth` of the lip of its ramp, or of the far edge of its gap. */
bool relief_on_brink(const Track *track, const Ground *ground, double depth);

/* The letter for a cell between the walls, or 0: an arrow on a ramp, waves in a gap, and on each
 * contour + where the road climbs or - where it falls. Dirt that falls is stippled, and without
 * rich colour so is a shadow. */
uint32_t relief_mark(const Track *track, const Probe *probe, Look look, Vec cell);

/* The colour of that letter, on ground of colour `under`. */
Ink relief_mark_ink(const Ground *ground, uint32_t mark, Ink under);

#endif
