/* One race, from the countdown to the flag. A Race copies by assignment. Times are milliseconds
 * from the start. */
#ifndef HAIRPIN_RACE_RACE_H
#define HAIRPIN_RACE_RACE_H

#include "race/state.h"

void race_start(Race *race, RaceSpec spec);

/* Takes one set of controls for each racer, and replaces the events with this step's. */
void race_step(Race *race, const Controls controls[], RaceEvents *events);

/* The conditions that a racer on the ground moves in, as of its latest step. */
Conditions race_conditions(const Race *race, const Racer *racer);

/* The race as its items see it. It points into the race. */
Arena race_arena(const Race *race);

/* Whether the race's rules have drifting, boost and height. */
static inline bool race_has_drift(const Race *race)
{
    return race->rules >= RACE_RULES_DRIFT;
}

/* Sets every racer's place: by the format's merit, then finishers by time, then the rest by
 * distance. race_step calls it. */
void race_update_places(Race *race);

static inline bool race_has_rolling_start(const Race *race)
{
    return race_spec_format(race->format)->rolling_start;
}

static inline bool race_in_run_up(const Race *race)
{
    return race_has_rolling_start(race) && race->racers[0].progress.next_gate == 0;
}

int race_time(const Race *race);

/* Whether all racers have finished or are out, or have had long enough to finish at a crawl. */
bool race_over(const Race *race);

/* The lap a racer is on, from 1, and never past the last. */
int race_lap(const Race *race, const Racer *racer);

bool race_wrong_way(const Racer *racer);

/* From just over 0 at a crash to 1 at the rescue; 0 without a crash. */
static inline double race_wreck_age(int wrecked_steps)
{
    return wrecked_steps > 0 ? 1 - (wrecked_steps - 1.0) / RACE_WRECK_STEPS : 0;
}

/* Whether a racer went out so long ago that it is no longer shown to the others. */
bool race_has_left(const Race *race, const Racer *racer);

/* Puts a racer at rest on the road, facing along it, wherever its progress says that it is. */
void race_place(Racer *racer, const Track *track);

#endif
