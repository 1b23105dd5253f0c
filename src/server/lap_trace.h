/* The lap that one car is on, kept as a ghost. Unlike a recording it does not grow with the race.
 */
#ifndef HAIRPIN_SERVER_LAP_TRACE_H
#define HAIRPIN_SERVER_LAP_TRACE_H

#include "boards/board.h"

/* Starts zeroed. */
typedef struct {
    Ghost ghost;
    size_t capacity;
    int first_tick; /* of the first pose */
    int lap;
} LapTrace;

/* Call after each step, from the last of the countdown. True if that step ended a lap which is
 * short enough to keep; `lap` is then its ghost, for the caller to free. */
bool lap_trace_step(LapTrace *trace, const Race *race, int car, Ghost *lap);

void lap_trace_free(LapTrace *trace);

#endif
