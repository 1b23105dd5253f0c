/* A time trial: the laps to beat, and how the current lap compares. Times are milliseconds. */
#ifndef HAIRPIN_REPLAY_TRIAL_H
#define HAIRPIN_REPLAY_TRIAL_H

#include "replay/ghost.h"

/* Each number is the rank of the medal: a higher one is better. */
typedef enum {
    MEDAL_NONE = 0,
    MEDAL_BRONZE = 1,
    MEDAL_SILVER = 2,
    MEDAL_GOLD = 3,
    MEDAL_AUTHOR = 4,
    MEDAL_COUNT
} Medal;

/* The slowest lap time that wins each medal, or 0 for one that cannot be won. */
typedef struct {
    int times[MEDAL_COUNT];
} Medals;

enum { TRIAL_RIVALS_MAX = 3 };

typedef struct {
    Medals medals;
    Ghost best;                         /* the player's best lap */
    Ghost rival;                        /* another's lap, chosen to race against */
    Ghost others[TRIAL_RIVALS_MAX - 1]; /* more people's laps, which drive along */
    bool outdated;                      /* `best` is from other rules, so any lap replaces it */
    bool hidden;                        /* the ghosts are not drawn */
    int sectors_done;                   /* since the start, on through the laps */

    /* The player's best lap under older rules, or 0, and the medal that it earned then. */
    int old_time;
    Medal old_medal;

    /* The time into the lap at the end of the latest sector, and its gap to the target ghost's. */
    int split, split_gap;
    bool has_split_gap;
    Medal medal_before; /* the medal held when the last lap began */
} Trial;

typedef enum { TRIAL_NOTHING, TRIAL_SECTOR, TRIAL_LAP, TRIAL_BEST_LAP } TrialNews;

const char *trial_medal_name(Medal medal);

/* The medal that a lap time wins. A time of 0 means no lap. */
Medal trial_medal(const Medals *medals, int time);

/* The medal above one, or the highest that there is to win. */
Medal trial_next_medal(const Medals *medals, Medal held);

/* The player's best lap under today's rules, or 0. */
int trial_best_time(const Trial *trial);

/* The medal that the player holds with a best lap of some time: that lap's, or the one from older
 * rules if it is better. */
Medal trial_medal_with(const Trial *trial, int best_time);

/* The same, with the player's best lap. */
Medal trial_medal_held(const Trial *trial);

/* Call after each step has been recorded. A best lap becomes the ghost. */
TrialNews trial_step(Trial *trial, const Recording *recording, const Track *track);

/* `rival`, and then each of the others. */
static inline const Ghost *trial_rival(const Trial *trial, int index)
{
    return index == 0 ? &trial->rival : &trial->others[index - 1];
}

/* The ghost to compare with: the rival's, or else the player's best, or else NULL. */
const Ghost *trial_target(const Trial *trial);

/* How far into its lap the racer is. */
int trial_lap_time(const Race *race);

/* How many milliseconds the racer is behind a ghost, which may be NULL, or behind the target ghost.
 * False if there is nothing to compare. */
bool trial_gap_to(const Ghost *ghost, const Race *race, int *gap);
bool trial_gap(const Trial *trial, const Race *race, int *gap);

/* Takes over ghosts, of which any may be zeroed, in place of the rivals that it has. */
void trial_take_rivals(Trial *trial, Ghost rivals[TRIAL_RIVALS_MAX]);

void trial_free(Trial *trial);

#endif
