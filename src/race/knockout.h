/* The knockout: whoever is last as a lap ends is out, until one is left. With fewer laps than
 * rivals several go at once, and with more, some laps put nobody out. The score is the laps that a
 * racer came through. */
#ifndef HAIRPIN_RACE_KNOCKOUT_H
#define HAIRPIN_RACE_KNOCKOUT_H

#include "race/state.h"

/* The next time that anyone goes out. It comes as the racer in the last safe place ends the lap. */
typedef struct {
    int lap;       /* from 1; 0 if the race is decided */
    int safe;      /* how many places come through */
    int left;      /* racers that are still in */
    double metres; /* that the last safe racer has still to go */
    bool this_lap; /* that racer is on the lap, or on the grid before it */
} Cull;

Cull knockout_next_cull(const Race *race);

/* Whether a racer would be out if the lap ended now. False in any other format. */
bool knockout_threatens(const Race *race, const Racer *racer);

void knockout_judge(Race *race, int now, const RaceEvents *events);
int knockout_merit(const Racer *racer);

#endif
