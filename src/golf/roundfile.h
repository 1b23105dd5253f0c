/* The replay of a round of golf, as hairpin-replay(5) describes it. */
#ifndef HAIRPIN_GOLF_ROUNDFILE_H
#define HAIRPIN_GOLF_ROUNDFILE_H

#include "golf/golf_round.h"
#include "replay/envelope.h"

typedef struct {
    GolfCourse course;
    GolfLog log;
} GolfReplay;

/* `out` starts empty. */
void roundfile_write(Buffer *out, const GolfCourse *course, const GolfLog *log);

/* On failure there is nothing to free. */
bool roundfile_read(GolfReplay *replay, Source source, Trust trust, Error *error);

void roundfile_free(GolfReplay *replay);

#endif
