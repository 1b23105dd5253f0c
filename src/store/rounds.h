/* The player's best round on each golf course, kept as its replay, as best laps are. */
#ifndef HAIRPIN_STORE_ROUNDS_H
#define HAIRPIN_STORE_ROUNDS_H

#include "format/roundfile.h"
#include "store/records.h"

/* The best round, or else the latest from older rules. */
bool rounds_load(Store *store, const GolfCourse *course, GolfReplay *replay);

/* Saves a finished round of one player, unless a better one is stored. `path` is the course's
 * file, or NULL. */
void rounds_save(Store *store, const GolfCourse *course, const char *path, const GolfLog *log);

/* Adds a row for each to a list of records. */
void rounds_list(Store *store, Records *records);

/* The first player's strokes, or 0 if the round was not finished. */
int rounds_score(const GolfCourse *course, const GolfLog *log);

#endif
