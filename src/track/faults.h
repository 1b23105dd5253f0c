/* All that is wrong with a track, for when its author wants more than the first thing. */
#ifndef HAIRPIN_TRACK_FAULTS_H
#define HAIRPIN_TRACK_FAULTS_H

#include "base/error.h"

enum { FAULTS_MAX = 100 };

typedef struct {
    int line; /* 0 for the track as a whole */
    Error error;
} Fault;

/* Starts zeroed. Wherever it is taken, NULL keeps nothing. */
typedef struct {
    Fault items[FAULTS_MAX]; /* in the order of their lines */
    int count;
    int excused[2 * FAULTS_MAX];
    int excused_count;
} Faults;

/* Keeps the first fault of each line. True if there is room for more, and so a reason to go on. */
bool faults_note(Faults *faults, int line, const Error *error);

/* Later faults of this line are not kept, since they may only follow from another. */
void faults_excuse(Faults *faults, int line);

#endif
