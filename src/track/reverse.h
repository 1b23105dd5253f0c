/* Driving a track the other way round. */
#ifndef HAIRPIN_TRACK_REVERSE_H
#define HAIRPIN_TRACK_REVERSE_H

#include "base/error.h"
#include "track/track.h"

/* Why a track cannot be driven backwards, as in "its ramps face one way"; NULL if it can. */
const char *reverse_obstacle(const Track *track);

/* Makes a name say that its track is reversed. */
void reverse_name(TrackInfo *info);

/* Turns a track round, unless it is reversed already. The road and the finish line stay where they
 * are. Its name says that it is reversed, and it gets a fingerprint, and so records, of its own.
 * Failure is a usage error that gives the obstacle, and leaves the track as it was. */
bool reverse_track(Track *track, Error *error);

#endif
