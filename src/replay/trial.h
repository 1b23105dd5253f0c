/* A time trial: the laps to beat, and how the one being driven compares. Times are milliseconds. */
#ifndef HAIRPIN_REPLAY_TRIAL_H
#define HAIRPIN_REPLAY_TRIAL_H

#include "replay/ghost.h"

/* Each number is the rank of the medal: a higher one is better. */
typedef enum {
    MEDAL_NONE = 0,
    MEDAL_BRONZE = 1,
    MEDAL_SILVER = 2,
    MEDAL_GOLD = 3,
    MEDAL_COUNT
} Medal;

/* The slowest lap that wins each; all 0 where there are none to win. */
typedef struct {
    int times[MEDAL_COUNT];
} Medals;

typedef struct {
    Medals medals;
    Ghost best;       /* the player's */
    Ghost rival;      /* someone else's */
    bool outdated;    /* `best` is from other rules, so any lap replaces it */
    bool hidden;      /* the ghosts are not drawn */
    int sectors_done; /* since the start, on through the laps */

    /* The last sector done, against the ghost that was being chased as it ended. */
    int split, split_gap;
    bool has_split_gap;
    Medal medal_before; /* the best that was held when the last lap began */
} Trial;

typedef enum { TRIAL_NOTHING, TRIAL_SECTOR, TRIAL_LAP, TRIAL_BEST_LAP } TrialNews;

const char *trial_medal_name(Medal medal);

/* What a lap wins. A time of 0 is no lap. */
Medal trial_medal(const Medals *medals, int time);

/* The player's best lap under today's rules, or 0. */
int trial_best_time(const Trial *trial);

/* The medal that the player's best lap holds. */
Medal trial_medal_held(const Trial *trial);

/* Call after each step has been recorded. A best lap becomes the ghost. */
TrialNews trial_step(Trial *trial, const Recording *recording, const Track *track);

/* The rival's ghost, or else the player's, or else NULL. */
const Ghost *trial_target(const Trial *trial);

/* How far into its lap the racer is. */
int trial_lap_time(const Race *race);

/* How far the racer is behind the target now. False if there is nothing to compare. */
bool trial_gap(const Trial *trial, const Race *race, int *gap);

void trial_free(Trial *trial);

#endif
