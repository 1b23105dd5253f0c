/* Making a track of a circuit's file. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_IMPORT_H
#define HAIRPIN_WORKSHOP_IMPORT_IMPORT_H

#include "track/track.h"
#include "workshop/import/fit.h"

/* The track's text is the track file that was made. Lines that say what was found and what was
 * changed are added to `report`, unless that is NULL; a warning begins with OUTLINE_WARNING. On
 * failure there is nothing to free. */
bool import_track(Track *track, Source source, ImportWish wish, Buffer *report, Error *error);

#endif
