/* The track file, as hairpin-track(5) describes it. */
#ifndef HAIRPIN_TRACK_TRACKFILE_H
#define HAIRPIN_TRACK_TRACKFILE_H

#include "base/lines.h"
#include "track/track.h"

/* Version 2 added relief: heights, ramps, gaps and short cuts. */
enum { TRACKFILE_FLAT_VERSION = 1, TRACKFILE_VERSION = 2, TRACKFILE_BYTES_MAX = 16 << 20 };

/* The marks that people and spreadsheets put between a keyword and its values. */
#define TRACKFILE_KEYWORD_ENDS " ;:=,"

/* Reads a track and lays it out. On failure there is nothing to free. */
bool trackfile_read(Track *track, Source source, Error *error);

/* As trackfile_read, but it notes in `faults` each fault that it can go on after, and fails only on
 * the others. A track with faults must not be raced. The caller frees the plan's points, even on
 * failure. */
bool trackfile_survey(Track *track, Plan *plan, Source source, Faults *faults, Error *error);

/* Starts zeroed. */
typedef struct {
    Faults all;
    int unread[FAULTS_MAX]; /* the lines that gave the plan nothing */
    int unread_count;
} DraftFaults;

/* As trackfile_survey, for a track that is being edited. It fails only if the text cannot be read
 * to its end. What stops it from being laid out is one more fault, and leaves the track zeroed. The
 * track has no text. */
bool trackfile_draft(Track *track, Plan *plan, Source source, DraftFaults *faults, Error *error);

#endif
