/* One race, from the countdown to the flag. A Race copies by assignment. Times are milliseconds
 * from the start. */
#ifndef HAIRPIN_RACE_RACE_H
#define HAIRPIN_RACE_RACE_H

#include "race/charging.h"
#include "race/race_spec.h"

enum {
    RACE_COUNTDOWN_STEPS = 3 * SPORT_STEPS_PER_SECOND,
    RACE_GATE_HISTORY = 64,
    RACE_EVENTS_MAX = 64,
    RACE_WRECK_STEPS = 45,
};

typedef struct {
    const Vehicle *vehicle;
    Body body;
    Progress progress;
    Controls controls; /* as the physics last got them */
    Surface surface;
    Start start;
    double draft;
    int place; /* from 1 */
    int lap_start;
    int last_lap, best_lap; /* 0 until there is one */
    int finish_time;        /* 0 until it finishes */
    int out_time;           /* 0 unless the format has stopped it short of the flag */
    int score;              /* in a format that has one */
    int gate_times[RACE_GATE_HISTORY];
    int rescues;
    int held_steps;       /* steps left to wait after a rescue */
    int intangible_steps; /* steps left in which others pass through it */
    int wrong_way_steps;
    int wrecked_steps; /* steps from a plane's crash, or a fall into a gap, until its rescue */
} Racer;

typedef struct {
    const Track *track;
    RaceFormat format;
    int rules;
    int laps;
    int allowance; /* as in the RaceSpec */
    bool items;
    int tick;        /* steps since the start; negative in the countdown */
    int clock_start; /* how long the run-up of a rolling start took */
    int racer_count;
    Racer racers[RACE_RACERS_MAX]; /* in grid order */
} Race;

/* The server's messages hold these numbers. */
typedef enum {
    EVENT_LAP = 0,
    EVENT_FINISH = 1,
    EVENT_LAP_CUT = 2,    /* crossed the line with gates missed */
    EVENT_LAP_BACKED = 3, /* crossed the line again after going back over it */
    EVENT_HIT = 4,
    EVENT_SKID = 5,
    EVENT_RESCUE = 6,
    EVENT_KIND_COUNT
} RaceEventKind;

typedef struct {
    RaceEventKind kind;
    int racer;
    double strength; /* m/s, for a hit or a skid */
} RaceEvent;

typedef struct {
    RaceEvent items[RACE_EVENTS_MAX];
    int count;
} RaceEvents;

void race_start(Race *race, RaceSpec spec);

/* Takes one set of controls for each racer, and replaces the events with this step's. */
void race_step(Race *race, const Controls controls[], RaceEvents *events);

/* The conditions that a racer on the ground moves in, as of its latest step. */
Conditions race_conditions(const Race *race, const Racer *racer);

/* Whether the race's rules have drifting, boost and height. */
static inline bool race_has_drift(const Race *race)
{
    return race->rules >= RACE_RULES_DRIFT;
}

/* Sets every racer's place: finishers by time, then the rest by distance. race_step calls it. */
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

/* Whether all racers have finished, or have had long enough to finish at a crawl. */
bool race_over(const Race *race);

/* The lap a racer is on, from 1, and never past the last. */
int race_lap(const Race *race, const Racer *racer);

/* Whether a racer is still being driven and scored. Ask this, and not whether it has a time. */
static inline bool race_still_racing(const Racer *racer)
{
    return racer->finish_time == 0 && racer->out_time == 0;
}

bool race_wrong_way(const Racer *racer);

/* From just over 0 at a crash to 1 at the rescue; 0 without a crash. */
static inline double race_wreck_age(int wrecked_steps)
{
    return wrecked_steps > 0 ? 1 - (wrecked_steps - 1.0) / RACE_WRECK_STEPS : 0;
}

/* Whether other racers can hit this racer. */
static inline bool race_solid(const Racer *racer)
{
    return race_still_racing(racer) && racer->intangible_steps == 0;
}

/* Puts a racer at rest on the road, facing along it, wherever its progress says that it is. */
void race_place(Racer *racer, const Track *track);

#endif
