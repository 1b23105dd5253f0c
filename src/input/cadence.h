/* Learns a keyboard's auto-repeat from the keys that arrive. Times are in seconds. */
#ifndef HAIRPIN_INPUT_CADENCE_H
#define HAIRPIN_INPUT_CADENCE_H

#include <stdbool.h>
#include <stdint.h>

enum { CADENCE_SAMPLES = 31 };

/* Fingers tap no faster than this, so a key that comes again sooner is a repeat. */
#define CADENCE_TAP_GAP_MIN 0.125

/* The longest gap that a slow link leaves in a run of repeats. */
#define CADENCE_STALL_MAX 0.3

/* The latest measurements of one quantity. */
typedef struct {
    double values[CADENCE_SAMPLES];
    int count, next;
} Samples;

typedef struct {
    double delay;    /* from a press to its first repeat */
    double interval; /* between repeats */
    double jitter;   /* how much later than the interval a repeat may come */
    bool learnt;
    bool delay_fixed, interval_fixed; /* the player has set them */

    Samples delays, intervals;
    uint32_t last_code;
    double last_at;
    double gap_before_run; /* the delay, if the run turns out to be repeats */
    double run_start;
    int run_length;
} Cadence;

/* Assumes the slowest common keyboard, so that a held key never stutters while it learns. */
Cadence cadence_start(void);

/* Takes a typed key, and returns whether it came so soon after itself that it is a repeat. */
bool cadence_key(Cadence *cadence, uint32_t code, double now);

/* How long after a press its first repeat may still come. */
double cadence_first_wait(const Cadence *cadence);

/* How long after a repeat the next may still come. */
double cadence_next_wait(const Cadence *cadence);

#endif
