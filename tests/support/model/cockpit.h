/* Puts the modelled human in a race, behind a modelled keyboard and the game's own decoder. */
#ifndef HAIRPIN_TESTS_SUPPORT_MODEL_COCKPIT_H
#define HAIRPIN_TESTS_SUPPORT_MODEL_COCKPIT_H

#include "bot/field.h"
#include "race/result.h"
#include "support/model/keyboard.h"
#include "support/model/route.h"

typedef struct {
    const KeyboardKind *keyboard;
    double jitter, round_trip; /* seconds */
    double fixed_timer;        /* in place of the game's hold timers; 0 uses the game's */
    bool no_assist;
    bool one_finger;
    bool never_brakes;
    bool drifts;
    RouteKind route;
    uint64_t attempt;                                 /* each makes other slips in the same race */
    void (*watch)(void *watcher, const Field *field); /* after each step; may be NULL */
    void *watcher;
} Cockpit;

typedef struct {
    double time;     /* seconds; the time limit if it did not finish */
    double off_road; /* seconds of that */
    int best_lap;    /* milliseconds */
    int place;
    RaceResult result; /* as it stood when the modelled driver stopped */
    int rescues;
    double off_line; /* metres from its route that it is within 95% of the time */
    int pads;        /* boost pads that it touched */
    int drifts, spins;
    int fewest_brakings;            /* in any one lap */
    double steering, held_steering; /* seconds with a steering key down; of that, in long holds */
} Outcome;

Outcome cockpit_race(RaceSpec spec, Cockpit cockpit);

/* The autopilot's time for the same race, in seconds. */
double cockpit_autopilot_time(RaceSpec spec);

#endif
