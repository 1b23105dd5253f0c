/* Steering a bot round other racers, and vans. */
#ifndef HAIRPIN_BOT_TRAFFIC_H
#define HAIRPIN_BOT_TRAFFIC_H

#include "bot/line.h"
#include "race/race.h"

typedef struct {
    double lateral; /* where across the road to aim */
    double speed;   /* the most that will not hit a racer ahead, or one that is crossing */
} Passage;

/* Adjusts the lateral position that a racer wants, at `distance` along the track, to avoid the
 * racers near it. */
Passage traffic_passage(const Race *race, int index, const Line *line, TrackPos wish);

/* The lateral position that would block the racer who is close behind, or else the one wished. */
double traffic_block(const Race *race, int index, const Line *line, TrackPos wish);

#endif
