/* Files that hold a circuit to be imported, and telling them from track files. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_CIRCUIT_H
#define HAIRPIN_WORKSHOP_IMPORT_CIRCUIT_H

#include "track/track.h"
#include "workshop/import/wish.h"
#include "workshop/outline.h"

/* The length of a file's name without its ending, if that is a track's or a circuit's; or 0. */
size_t circuit_stem_length(const char *name);

/* True for a circuit in any format, read or not, and false for what is better read as a track file.
 */
bool circuit_is(Source source);

/* Reads one lap as a closed outline, named for the file unless it has a name of its own. On
 * failure there is nothing to free. */
bool circuit_read(Outline *outline, Source source, ImportWish wish, Error *error);

/* A comment for the track that is made of an outline: its stamp, and the wishes that shaped it. */
OutlineText circuit_stamp(const Outline *outline, ImportWish wish);

/* Whether a file, a track's or a circuit's, still holds what a track was made from. */
bool circuit_matches(Source source, const Track *track);

#endif
