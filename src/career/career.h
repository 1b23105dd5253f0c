/* All that one player has won, and what that opens. */
#ifndef HAIRPIN_CAREER_CAREER_H
#define HAIRPIN_CAREER_CAREER_H

#include "career/goals.h"

enum { CAREER_CUPS_MAX = 8, CAREER_TOTAL_MAX = 999999999 };

typedef enum {
    TOTAL_RUNS,
    TOTAL_WINS,
    TOTAL_SECONDS,
    TOTAL_METRES,
    TOTAL_DRIFTS,
    TOTAL_BOOSTS,
    TOTAL_JUMPS,
    TOTAL_WRAPS,
    TOTAL_COUNT
} Total;

/* The best end to a built-in cup: the best place, and then the hardest rivals. */
typedef struct {
    int place; /* 0 until it has been finished */
    Difficulty difficulty;
} CupBest;

/* Zeroed, it has not been begun. */
typedef struct {
    Stars stars[EVENTS_COUNT];
    CupBest cups[CAREER_CUPS_MAX];
    int totals[TOTAL_COUNT];
    int livery; /* the one that is worn */
} Career;

int career_stars(const Career *career);
int career_tier_stars(const Career *career, int tier);

/* The fewest stars of any event in a tier, which is its cup: 1 for bronze, and 3 for gold. */
int career_tier_cup(const Career *career, int tier);

/* How many tiers, or liveries, the stars have opened. They open in order. */
int career_tiers_open(const Career *career);
int career_liveries_open(const Career *career);

bool career_event_open(const Career *career, int event);

/* Whether a star has been won in a vehicle. */
bool career_knows(const Career *career, const Vehicle *vehicle);

/* Whether every event has a star. */
bool career_is_finished(const Career *career);

/* The event to offer: the first open one with the fewest stars, looking from `from` round. */
int career_next_event(const Career *career, int from);

/* What a run that has ended adds to a career, apart from stars. */
Career career_of_run(const Performance *performance, bool won);

/* Takes the best of two copies of one career. It keeps its own livery. */
void career_merge(Career *career, const Career *other);

/* The same, but the totals are added. */
void career_add(Career *career, const Career *gain);

#endif
