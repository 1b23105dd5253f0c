/* The built-in tracks, read. */
#ifndef HAIRPIN_FORMAT_CATALOGUE_H
#define HAIRPIN_FORMAT_CATALOGUE_H

#include "base/lines.h"
#include "race/track.h"

Source catalogue_source(int index);

/* On failure there is nothing to free. */
bool catalogue_read(Track *track, int index, Error *error);

#endif
