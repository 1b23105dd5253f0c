/* Measures what the player at the far end of a pty gets. Times are in seconds.
 *
 * A frame is a burst of output that edits the screen, and it is shown when its last byte is. Its
 * age is the time since it entered the link, plus how far the race clock in it had by then fallen
 * behind real time. That second part is what catches a delay inside the game, or inside tmux.
 * Through ssh a frame may come as several bursts, so no more are counted than the game wrote, and
 * only those that show a new race time are given an age.
 */
#ifndef HAIRPIN_TESTS_BENCH_LINK_METER_H
#define HAIRPIN_TESTS_BENCH_LINK_METER_H

#include "support/terminal/pty_harness.h"
#include "term/modes.h"

typedef struct {
    double sent_at, shown_at;
    double lag; /* sent_at less the race clock; NAN if the frame shows no new time */
    size_t bytes;
    long edits;
} Burst;

typedef struct {
    PtyHarness *pty;
    bool through_ssh;
    Burst *bursts;
    size_t count, capacity;
    double last_sent_at;
    long edits;
    double clock_before, clock;        /* on screen before the latest burst, and now */
    char tail[sizeof MODES_FRAME_END]; /* the latest bytes, as a text */
    bool mid_frame;                    /* a frame's first mark has come, and its last has not */
} Meter;

/* NAN stands for what could not be measured. */
typedef struct {
    double frames_per_second;
    double unevenness; /* the 95th percentile of the gaps between frames, over their mean */
    double age;        /* its 95th percentile */
    double kbit;
    double cpu_share;
    double peak_mib;
    double first_frame;
    bool coarse; /* the status line says "slow link" at the end */
} Reading;

/* Starts to watch a pty that has just been started. */
void meter_attach(Meter *meter, PtyHarness *pty, bool through_ssh);

/* Runs the pty for a while, and reads that stretch. `pid` is the game's. */
Reading meter_read(Meter *meter, pid_t pid, double seconds);

void meter_free(Meter *meter);

/* The 95th percentile, or NAN of none. It sorts the values. */
double meter_p95(double values[], size_t count);

#endif
