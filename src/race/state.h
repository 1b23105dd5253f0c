/* All that a race holds from one step to the next. race/race steps it, with the help of the modules
 * that include only this. Times are milliseconds from the start. */
#ifndef HAIRPIN_RACE_STATE_H
#define HAIRPIN_RACE_STATE_H

#include "items/items.h"
#include "race/charging.h"
#include "race/drift_score.h"
#include "race/race_spec.h"

enum {
    RACE_COUNTDOWN_STEPS = 3 * SPORT_STEPS_PER_SECOND,
    RACE_GATE_HISTORY = 64,
    RACE_EVENTS_MAX = 64,
    RACE_WRECK_STEPS = 45,
};

/* A racer's scoring in a drift race. */
typedef struct {
    DriftScore score;
    double furthest;  /* that it has been along the track */
    double next_bend; /* the distance from which a bend can raise its multiplier again */
    int laps;         /* whose chains the line has banked */
} DriftRun;

typedef struct {
    const Vehicle *vehicle;
    Body body;
    Progress progress;
    Controls controls; /* as the physics last got them */
    bool apart;        /* the format lets no other racer touch it */
    Surface surface;
    double draft;
    Start start;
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
    DriftRun drifting;
} Racer;

typedef struct {
    const Track *track;
    RaceFormat format;
    int rules;
    int laps;
    int allowance; /* as in the RaceSpec */
    bool items;
    Items kit;       /* zeroed in a race without items */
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

/* Whether a racer is still being driven and scored. Ask this, and not whether it has a time. */
static inline bool race_still_racing(const Racer *racer)
{
    return racer->finish_time == 0 && racer->out_time == 0;
}

static inline int race_milliseconds(double steps)
{
    return round_int(steps * 1000 / SPORT_STEPS_PER_SECOND);
}

/* Whole laps, of which none counts after the flag. */
static inline int race_laps_done(const Race *race, const Racer *racer)
{
    return lesser_int(progress_laps(&racer->progress, race->track), race->laps);
}

/* Whether other racers can hit this racer. */
static inline bool race_solid(const Racer *racer)
{
    return race_still_racing(racer) && racer->intangible_steps == 0 && !racer->apart;
}

/* Whether a racer is drawn so as to show that others pass through it. */
static inline bool race_ghostly(const Racer *racer)
{
    return racer->intangible_steps > 0 || racer->out_time > 0 || racer->apart;
}

#endif
