/* Recorded races, and a store in a scratch folder, for the suites that save and load. */
#ifndef HAIRPIN_TESTS_SUPPORT_RECORDINGS_H
#define HAIRPIN_TESTS_SUPPORT_RECORDINGS_H

#include "store/records.h"
#include "support/fixture.h"

/* The autopilot's race, or trial, on a track from fixture_track. `nerve` scales its corner speed.
 */
Replay recordings_make(const char *lines, int rivals, int laps, double nerve);

/* The same on any track, which it takes over. */
Replay recordings_make_on(Track track, int rivals, int laps, double nerve);

enum { RECORDINGS_TRIAL = -1 /* in place of a number of rivals */ };

Buffer recordings_bytes(const Replay *replay);

static inline Source recordings_source(Buffer bytes)
{
    return (Source){"test", bytes.bytes, bytes.size};
}

/* Empty at first. Its reports are freed by recordings_reports. */
Store recordings_store(void);

/* All the reports so far, a line each, which the store then forgets. */
const char *recordings_reports(Store *store);

/* Writes any bytes to a path, making its folder. */
void recordings_put(const char *path, const char *bytes, size_t size);

#endif
