/* What ramps, crests and short cuts mean for a driver: lining up, braking before the air, and
 * getting through. */
#ifndef HAIRPIN_BOT_JUMPS_H
#define HAIRPIN_BOT_JUMPS_H

#include "track/track.h"

/* Before a narrow ramp that clears a gap or slow ground, and over what it clears, sets a station's
 * range of lateral places to the ramp's. */
void jumps_line_up(const Track *track, int index, double *low, double *high);

/* The highest speed that a driver may have at a distance along the track. */
typedef double SpeedLimit(const void *context, double distance);

/* Lowers the speed at a station until any flight from there lands on the road, and within the
 * limit, since there is no braking in the air. It stays high enough to clear a gap. */
double jumps_speed(const Track *track, TrackPos station, double speed, SpeedLimit *limit,
                   const void *context);

/* The way to steer for a body that has run wide into a short cut, on a road at `level`. */
Vec jumps_along_cut(const Track *track, const Body *body, double level);

#endif
