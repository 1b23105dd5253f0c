/* The player's best lap on each track, in each vehicle. */
#ifndef HAIRPIN_STORE_LAPS_H
#define HAIRPIN_STORE_LAPS_H

#include "store/bests.h"

extern const BestKind laps_kind;

/* The player's best lap in a recording, or 0. */
int laps_time(const Recording *recording);

/* Loads the record under some rules, or else the latest one under older rules. */
bool laps_load(Store *store, const Track *track, const Vehicle *vehicle, int rules, Replay *replay);

/* The claim to save a trial's best lap as a record. `track_path` is NULL unless the track is a
 * file. */
RecordClaim laps_claim(const Track *track, const char *track_path, const Recording *recording);

#endif
