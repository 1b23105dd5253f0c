/* How a racer has done, in any format. */
#ifndef HAIRPIN_RACE_RESULT_H
#define HAIRPIN_RACE_RESULT_H

#include "race/race.h"

typedef struct {
    int place;     /* from 1 */
    bool finished; /* it took the flag */
    bool out;      /* it was knocked out, or its time ran out */
    int time;      /* milliseconds to the flag; 0 unless it finished */
    int laps;      /* whole ones */
    bool has_score;
    int score; /* in the format's unit; more is better */
} RaceResult;

/* A racer's result, or while it is still racing, how it stands. */
RaceResult result_of(const Race *race, int racer);

#endif
