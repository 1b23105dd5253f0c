/* A race whose first racer is led by the hand, wherever a test wants it to go. */
#ifndef HAIRPIN_TESTS_SUPPORT_STAGE_H
#define HAIRPIN_TESTS_SUPPORT_STAGE_H

#include "race/race.h"

enum { STAGE_EVENT_KINDS = 16 };

/* It must not be moved. */
typedef struct {
    Track track;
    Race race;
    Racer *me;
    Controls controls[RACE_RACERS_MAX];
    int seen[RACE_RACERS_MAX][STAGE_EVENT_KINDS]; /* how many events of each kind */
} Stage;

/* Starts with the countdown over, in the track's first vehicle and over its laps. */
void stage_open(Stage *stage, const char *lines, int racer_count);

void stage_close(Stage *stage);

void stage_step(Stage *stage);

/* Goes straight to a place, the short way, at 30 m/s. */
void stage_go(Stage *stage, double x, double y);

/* Follows the road from one distance to another, forward or back, at an offset from its middle. */
void stage_follow(Stage *stage, double from, double to, double lateral);

/* Presses the rescue key for one step. */
void stage_rescue(Stage *stage);

/* Puts a racer on the road with all the gates before it passed. */
void stage_put(Stage *stage, int racer, TrackPos pos, Vec velocity);

/* Turns items on, with no boxes. */
void stage_arm(Stage *stage);

/* Hands a racer an item, and takes a step in which it taps the key. */
void stage_use(Stage *stage, int racer, ItemKind kind);

int stage_laps(const Stage *stage);

#endif
