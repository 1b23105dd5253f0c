/* A list of all the faults in a track file, for `track check`, which goes on past the first. */
#ifndef HAIRPIN_TRACK_FAULTS_H
#define HAIRPIN_TRACK_FAULTS_H

#include "base/error.h"

enum { FAULTS_MAX = 100 };

typedef struct {
    int line; /* 0 for the track as a whole */
    Error error;
} Fault;

/* Starts zeroed. Every function that takes a list also takes NULL, and then keeps nothing. */
typedef struct {
    Fault items[FAULTS_MAX]; /* in the order of their lines */
    int count;
    int excused[2 * FAULTS_MAX];
    int excused_count;
} Faults;

/* Keeps the first fault of each line. True if the list has room for more, so that checking should
 * go on. */
bool faults_note(Faults *faults, int line, const Error *error);

/* As faults_note, and sets `stopped_at` to the line if checking should stop. */
bool faults_report(Faults *faults, int line, int *stopped_at, const Error *error);

/* Ignores any later fault of this line, since it may only be the result of another fault. */
void faults_excuse(Faults *faults, int line);

#endif
