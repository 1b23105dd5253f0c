/* The career's tiers and events, and the liveries that its stars win. */
#ifndef HAIRPIN_CAREER_EVENTS_H
#define HAIRPIN_CAREER_EVENTS_H

#include "career/deeds.h"

enum { EVENTS_TIERS = 6, EVENTS_IN_A_TIER = 7, EVENTS_COUNT = EVENTS_TIERS * EVENTS_IN_A_TIER };
enum { EVENT_STARS = 3, EVENTS_STARS = EVENTS_COUNT * EVENT_STARS };
/* The last event of the first tier, which is the school. No other tier opens until it has a star.
 */
enum { EVENTS_GRADUATION = EVENTS_IN_A_TIER - 1 };

typedef enum {
    GOAL_FINISH,
    GOAL_PLACE, /* this one, or a better */
    GOAL_LEAD,  /* seconds ahead of every rival at the flag; if negative, at most so far behind */
    GOAL_PACE,  /* a time of at most this percentage of the autopilot's */
    GOAL_SCORE, /* at least this percentage of the autopilot's */
    GOAL_MEDAL, /* for a lap of a trial */
    GOAL_DEEDS, /* so many of one */
    GOAL_CLEAN, /* as deeds_clean judges it */
    GOAL_GREAT_START, /* a boost on the start signal */
} GoalKind;

/* What one star asks for. */
typedef struct {
    GoalKind kind;
    int amount;
    Deed deed;
} Goal;

typedef enum {
    LESSON_NONE,
    LESSON_STEERING,
    LESSON_BRAKING,
    LESSON_RACING,
    LESSON_DRIFTING,
    LESSON_JUMPING,
    LESSON_WRAPPING,
} Lesson;

typedef struct {
    const char *name;  /* on the command line and in the saved career, so it never changes */
    const char *title; /* at most 10 columns */
    const char *about;
    const char *track; /* a built-in one, or a lesson's */
    const char *vehicle;
    const char *duel; /* the name of the only rival, or NULL */
    RaceFormat format;
    int laps; /* 0 for the format's own */
    Goal goals[EVENT_STARS];
    int rivals;
    Difficulty difficulty;
    Makes makes;
    bool pacemaker; /* the rival on pole is of the next difficulty */
    bool items, reverse;
    Lesson lesson;
} Event;

typedef struct {
    const char *title;
    Theme theme; /* of its part of the map */
    int stars;   /* that open it */
} Tier;

typedef struct {
    const char *name;
    int stars; /* that win it */
} LiveryPrize;

/* Each is NULL past the last. Events come tier by tier, and liveries as palette_own_livery numbers
 * them. */
const Event *events_at(int index);
const char *events_name(int index);
const Tier *events_tier(int tier);
const LiveryPrize *events_livery(int number);
const char *events_livery_name(int number);

static inline int events_tier_of(int index)
{
    return index / EVENTS_IN_A_TIER;
}

const Vehicle *events_vehicle(const Event *event);

/* The entrant number of a duel's rival, or 0. */
int events_opponent(const Event *event);

/* An event's track, turned round if it is raced that way. They are tested, so one that cannot be
 * read is a crash. */
Track events_track(const Event *event);

#endif
