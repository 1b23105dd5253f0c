/* The ground under an air course: its hills, its pylons and its runway. */
#ifndef HAIRPIN_TRACK_LAND_H
#define HAIRPIN_TRACK_LAND_H

#include "track/track.h"

#define LAND_RUNWAY_LENGTH 190.0
#define LAND_RUNWAY_WIDTH 16.0
#define LAND_RUN_UP 260.0 /* from the start of the runway to the first ring */

/* The start of the runway, which points at the first ring. */
Vec land_runway(const Track *track);

/* A plane at rest at the start of the runway. */
Body land_start(const Track *track);

/* The ground's height at a place. A hill is a pyramid of eight sides, and its radius reaches to the
 * middle of each side. */
double land_height(const TrackInfo *info, Vec at);

bool land_in_pylon(const TrackInfo *info, Vec at, double height);

/* Call after each step. Lands a plane that has touched flat ground gently, and returns false for
 * one that has crashed. Pylons count only for a plane that is `solid`. */
bool land_carry(const TrackInfo *info, Body *body, bool solid);

#endif
