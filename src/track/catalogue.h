/* The built-in tracks, read. */
#ifndef HAIRPIN_TRACK_CATALOGUE_H
#define HAIRPIN_TRACK_CATALOGUE_H

#include "base/lines.h"
#include "track/track.h"

Source catalogue_source(int index);

/* On failure there is nothing to free. */
bool catalogue_read(Track *track, int index, Error *error);

#endif
