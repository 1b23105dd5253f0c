/* Decides when a frame may be sent, so that the picture stays fresh on any link.
 * Times are in seconds, and rates in bytes a second. */
#ifndef HAIRPIN_TERM_PACE_H
#define HAIRPIN_TERM_PACE_H

#include "term/link.h"
#include "term/send_queue.h"

typedef struct {
    int frames_per_second;
    double budget;       /* never exceeded; 0 for none */
    double blind_budget; /* used while nothing tells how the link is doing */
} PaceLimits;

typedef struct {
    PaceLimits limits;
    Link link;
    SendQueue queue; /* of the ssh connection behind a multiplexer, if it is being read */
    double started_at;
    double turn_at, interval; /* when the last frame was due, and the most that the next waits */
    double frame_bytes;       /* a running mean */
    double budget_free_at;    /* when a link as slow as the budget would be empty */
    double unasked_bytes;     /* sent since the last status query */
    double probed_at;
} Pace;

typedef enum { PROBE_NONE, PROBE_ROUND_TRIP, PROBE_FENCE } Probe;

Pace pace_start(PaceLimits limits, double now);

bool pace_ready(const Pace *pace, double now);

/* Records a frame, and returns whether a status query should follow it. */
bool pace_frame(Pace *pace, size_t bytes, double now);

/* A query that should be sent now, with no frame. It is recorded as sent. */
Probe pace_probe(Pace *pace, double now);

/* The rate that frames are paced to; 0 while nothing limits it. */
double pace_rate(const Pace *pace, double now);

/* Whether that rate is a budget, and not one that was measured. */
bool pace_is_budgeted(const Pace *pace, double now);

#endif
