/* A race after one step, with all that it takes to draw it and to drive in it. */
#ifndef HAIRPIN_NET_SNAPSHOT_H
#define HAIRPIN_NET_SNAPSHOT_H

#include "net/message.h"

typedef struct {
    Race race;
    RaceEvents events;
    ItemChanges item_changes;        /* in the step; only a writer needs them */
    int closes_in;                   /* seconds left to finish in; 0 until a car has finished */
    int serials[RACE_RACERS_MAX];    /* of the Drive that the step took */
    bool stand_ins[RACE_RACERS_MAX]; /* a bot drove for a person */
} Snapshot;

/* Writes or reads a snapshot. Only a `whole` one has every gate time and all of the items; any
 * other must be read over the previous step's snapshot. What a RaceSpec says is not included, and
 * the reader's race must have been started from the same one. */
void snapshot_code(Codec *codec, Snapshot *snapshot, bool whole);

#endif
