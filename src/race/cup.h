/* A championship: points over a series of races. Entrants are numbered from 0. */
#ifndef HAIRPIN_RACE_CUP_H
#define HAIRPIN_RACE_CUP_H

#include "race/race.h"

typedef struct {
    int entrant_count;
    int races_run;
    int points[RACE_RACERS_MAX];
    int last_place[RACE_RACERS_MAX];
    int last_points[RACE_RACERS_MAX];
} Cup;

/* Scores a race that is over. `entrants` gives each racer's entrant number. A racer that
 * was still going when the race was called off scores nothing. */
void cup_score(Cup *cup, const Race *race, const int entrants[]);

/* From 1. */
int cup_place_of(const Cup *cup, int entrant);

/* The entrant in a place, from 1. A tie goes to the better place in the latest race. */
int cup_entrant_at(const Cup *cup, int place);

#endif
