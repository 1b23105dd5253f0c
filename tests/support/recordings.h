/* Recorded races, and a store in a scratch folder, for the suites that save and load. */
#ifndef HAIRPIN_TESTS_SUPPORT_RECORDINGS_H
#define HAIRPIN_TESTS_SUPPORT_RECORDINGS_H

#include "store/records.h"
#include "support/fixture.h"

/* The autopilot's race, or trial, on a track from fixture_track. `nerve` scales its corner speed.
 */
Replay taping_make(const char *lines, int rivals, int laps, double nerve);

enum { TAPING_TRIAL = -1 /* in place of a number of rivals */ };

Buffer taping_bytes(const Replay *replay);

static inline Source taping_source(Buffer bytes)
{
    return (Source){"test", bytes.bytes, bytes.size};
}

/* Empty at first. Its reports are freed by taping_reports. */
Store taping_store(void);

/* All the reports so far, a line each, which the store then forgets. */
const char *taping_reports(Store *store);

/* Writes any bytes to a path, making its folder. */
void taping_put(const char *path, const char *bytes, size_t size);

#endif
