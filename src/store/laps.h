/* The player's best lap on each track, in each vehicle. */
#ifndef HAIRPIN_STORE_LAPS_H
#define HAIRPIN_STORE_LAPS_H

#include "store/bests.h"

extern const BestKind laps_kind;

bool laps_load(Store *store, const Track *track, const Vehicle *vehicle, Replay *replay);

/* The claim to save a trial's best lap as a record. `track_path` is NULL unless the track is a
 * file. */
RecordClaim laps_claim(const Track *track, const char *track_path, const Recording *recording);

#endif
