/* Making way through other racers. */
#ifndef HAIRPIN_BOT_TRAFFIC_H
#define HAIRPIN_BOT_TRAFFIC_H

#include "bot/line.h"
#include "race/race.h"

typedef struct {
    double lateral; /* where across the road to aim */
    double speed;   /* not to be exceeded, or the racer ahead is hit */
} Passage;

/* Bends a racer's wish for a lateral, at `distance` along the track, round those near it. */
Passage traffic_passage(const Race *race, int index, const Line *line, TrackPos wish);

#endif
