/* The player's best round on each golf course. */
#ifndef HAIRPIN_STORE_ROUNDS_H
#define HAIRPIN_STORE_ROUNDS_H

#include "store/bests.h"

extern const BestKind rounds_kind;

bool rounds_load(Store *store, const GolfCourse *course, GolfReplay *replay);

/* The claim to save a one-player round as a record. `path` is NULL unless the course is a file. */
RecordClaim rounds_claim(const GolfReplay *replay, const char *path);

/* The first player's strokes, or 0 if the round was not finished. */
int rounds_score(const GolfReplay *replay);

#endif
