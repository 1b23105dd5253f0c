/* A round of golf: whose turn it is, the scorecard, and the log of its shots. */
#ifndef HAIRPIN_GOLF_GOLF_ROUND_H
#define HAIRPIN_GOLF_GOLF_ROUND_H

#include "golf/golf_shot.h"

enum {
    GOLF_RULES = 1, /* raise it if the same aim would give another shot */
    GOLF_PLAYERS_MAX = 4,
    GOLF_OVER_PAR_MAX = 5, /* strokes over par at which the puck is picked up */
    GOLF_PAR_MAX = 9,
    GOLF_SHOTS_MAX = GOLF_HOLES_MAX * GOLF_PLAYERS_MAX * (GOLF_PAR_MAX + GOLF_OVER_PAR_MAX),
    GOLF_PLAYER_NAME_SIZE = 49,
};

typedef struct {
    int player_count;
    int hole, player; /* who is to play, and where; the last hole once it is over */
    bool over;
    bool done[GOLF_PLAYERS_MAX]; /* has finished this hole */
    Vec lies[GOLF_PLAYERS_MAX];
    int strokes[GOLF_PLAYERS_MAX][GOLF_HOLES_MAX];
} GolfRound;

/* The log of a round's shots, for both a replay and a round in progress. */
typedef struct {
    int rules;
    int player_count;
    int64_t date;
    char names[GOLF_PLAYERS_MAX][GOLF_PLAYER_NAME_SIZE];
    GolfShot *shots;
    size_t shot_capacity;
    int shot_count;
} GolfLog;

/* The most strokes that a hole can cost. */
static inline int golf_round_limit(const GolfCourse *course, int hole)
{
    return course->holes[hole].par + GOLF_OVER_PAR_MAX;
}

/* The round as it stood after the first so many shots of a log. */
GolfRound golf_round_after(const GolfCourse *course, const GolfLog *log, int shots);

/* Plays the next shot of a round, and adds it to the log. */
void golf_round_play(const GolfRound *round, const GolfCourse *course, GolfAim aim, GolfLog *log);

/* A player's strokes so far. */
int golf_round_total(const GolfRound *round, int player);

/* A player's strokes over par, on the holes that they have finished. */
int golf_round_over_par(const GolfRound *round, const GolfCourse *course, int player);

/* A player's place, from 1. Players with the same score share a place. */
int golf_round_place(const GolfRound *round, int player);

/* The first player's shot of this number, from 0, on a hole. NULL if there was none. */
const GolfShot *golf_round_find(const GolfLog *log, int hole, int number);

/* Plays every shot again. Returns the first step, from 1, that differs from the log, or else 0. */
int golf_round_verify(const GolfCourse *course, const GolfLog *log);

void golf_round_free(GolfLog *log);

#endif
