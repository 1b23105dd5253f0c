/* What a race is, as one value. Menus, command lines, replays and the server all make one, and a
 * race starts from nothing else. */
#ifndef HAIRPIN_RACE_RACE_SPEC_H
#define HAIRPIN_RACE_RACE_SPEC_H

#include "track/track.h"

/* Goes up with any change that makes the same controls give another race. Rules 2 added
 * drifting, boost, height and hard walls. */
enum { RACE_RULES_GRIP = 1, RACE_RULES_DRIFT = 2, RACE_RULES = RACE_RULES_DRIFT };
enum { RACE_PLAYERS_MAX = 2 }; /* at one terminal */
enum { RACE_RACERS_MAX = 8, RACE_ALLOWANCE_MAX = 10000000 /* 99 laps of it fit an int */ };

/* Those before the trial are the contests, which a race or a cup may be run as. The server's
 * messages hold their numbers. */
typedef enum {
    FORMAT_CIRCUIT = 0,
    FORMAT_KNOCKOUT = 1,
    FORMAT_CHECKPOINT = 2,
    FORMAT_DRIFT = 3,
    FORMAT_TRIAL,
    FORMAT_COUNT
} RaceFormat;

typedef struct {
    const char *name; /* as files spell it */
    const char *title;
    const char *about; /* how it is won, in at most 36 columns */
    const char *unit;  /* of its score; NULL if it has none */
    int rivals_min;
    bool has_clock;     /* a racer whose time runs out is stopped */
    bool eliminates;    /* a racer goes out on each lap, and its score is the laps that it lasted */
    bool scores_drifts; /* a racer has a chain of drifts, which is stored and sent with its score */
    bool no_contact;    /* racers pass through each other */
    bool rolling_start; /* a run-up for one racer, timed from the line */
} FormatTraits;

/* Saved cups and the server's messages hold these numbers. */
typedef enum {
    DIFFICULTY_EASY = 0,
    DIFFICULTY_NORMAL = 1,
    DIFFICULTY_HARD = 2,
    DIFFICULTY_EXPERT = 3,
    DIFFICULTY_MASTER = 4,
    DIFFICULTY_COUNT
} Difficulty;

/* Whether the rivals drive what the player does. */
typedef enum { MAKES_SAME, MAKES_MIXED, MAKES_COUNT } Makes;

typedef struct {
    const Track *track; /* which says whether the race is reversed */
    RaceFormat format;
    int rules; /* race_spec_rules, unless a replay was driven under others */
    int laps;
    int allowance; /* milliseconds for each lap, in a format with a clock */
    bool items;
    int racer_count;
    const Vehicle *vehicles[RACE_RACERS_MAX]; /* in grid order */
    Difficulty difficulty;                    /* of the bots */
    uint64_t seed;                            /* of the bots, and of the items' draws */

    bool paired;   /* two of the racers are players at one terminal */
    bool nameless; /* the rivals go by numbers */

    /* Without a grid, the seed shuffles the rivals and the players start last. */
    bool has_grid;
    int entrants[RACE_RACERS_MAX];  /* in grid order */
    int handicaps[RACE_RACERS_MAX]; /* added to each bot's difficulty, to offset its vehicle */
} RaceSpec;

const FormatTraits *race_spec_format(RaceFormat format);
/* Each is NULL past the last. */
const char *race_spec_format_name(int format);
const char *race_spec_contest_name(int format);
const char *race_spec_makes_name(int makes);

/* The rules that a track is raced under today. Rules 2 changed nothing in the air, so air courses,
 * and their records, stay under rules 1. */
static inline int race_spec_rules(const Track *track)
{
    return track->info.air ? RACE_RULES_GRIP : RACE_RULES;
}

static inline int race_spec_players(const RaceSpec *spec)
{
    return spec->paired ? RACE_PLAYERS_MAX : 1;
}

/* Whether this hairpin can simulate a race under some rules. */
static inline bool race_spec_can_run(int rules)
{
    return rules >= RACE_RULES_GRIP && rules <= RACE_RULES;
}

/* A circuit race under today's rules, with every racer in the same vehicle. */
RaceSpec race_spec_circuit(const Track *track, const Vehicle *vehicle, int racer_count, int laps);
RaceSpec race_spec_trial(const Track *track, const Vehicle *vehicle, int laps);
RaceSpec race_spec_with_bots(RaceSpec spec, Difficulty difficulty, uint64_t seed);

#endif
