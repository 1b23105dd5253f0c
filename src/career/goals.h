/* Which of an event's stars a run earns. */
#ifndef HAIRPIN_CAREER_GOALS_H
#define HAIRPIN_CAREER_GOALS_H

#include "career/events.h"
#include "race/result.h"

/* A bit for each of an event's goals. */
typedef unsigned Stars;

/* Each goal's amount as it is judged: milliseconds for a lead, a pace or a medal, and points for a
 * score. */
typedef struct {
    int figures[EVENT_STARS];
} Targets;

/* How a run has gone, or is going. */
typedef struct {
    RaceResult result;
    int lead; /* milliseconds ahead of the best rival; it counts once the player has finished */
    int best_lap;
    Start start;
    Deeds deeds;
} Performance;

/* Where a goal is relative, the autopilot drives the event to find its figure. */
Targets goals_targets(const Event *event, const RaceSpec *spec);

/* A lead is known only from a race that has been run to its end. */
Performance goals_performance(const Race *race, int player, const Deeds *deeds);

/* A medal, a count of deeds and a start are met at once. The others wait for the end of the run. */
Stars goals_judge(const Event *event, const Targets *targets, const Performance *performance);

/* The goals that a run which is under way can no longer meet. */
Stars goals_lost(const Event *event, const Targets *targets, const Performance *performance,
                 const Race *race);

static inline bool goals_has(Stars stars, int goal)
{
    return (stars >> goal & 1) != 0;
}

int goals_count(Stars stars);

/* The first goal that is not among some stars, or EVENT_STARS. */
int goals_next(Stars stars);

#endif
