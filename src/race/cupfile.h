/* A cup in progress, as hairpin-settings(5) describes it. */
#ifndef HAIRPIN_RACE_CUPFILE_H
#define HAIRPIN_RACE_CUPFILE_H

#include "base/buffer.h"
#include "base/lines.h"
#include "race/cup.h"

enum { CUPFILE_VERSION = 2, CUPFILE_BYTES_MAX = 1 << 20 };

typedef struct {
    Cup cup;
    const Vehicle *vehicle; /* NULL for each track's own */
    int difficulty;         /* from 0 for easy */
    int laps;               /* 0 for each track's own */
    uint64_t seed;          /* of the first race */
    Makes makes;
    RaceFormat format;
    bool items, reverse;
} SavedCup;

void cupfile_write(Buffer *out, const SavedCup *saved);
bool cupfile_read(SavedCup *saved, Source source, Error *error);

#endif
