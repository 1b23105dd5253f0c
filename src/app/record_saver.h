/* Saves records on a thread, so that the game never waits for the disk in the middle of a run. */
#ifndef HAIRPIN_APP_RECORD_SAVER_H
#define HAIRPIN_APP_RECORD_SAVER_H

#include "os/worker.h"
#include "store/bests.h"

/* Starts zeroed, and must not be moved. */
typedef struct {
    Worker worker;
    Store store; /* the worker's own, for its reports */
    RecordClaim claim;
} RecordSaver;

/* Takes the claim over. */
void record_saver_save(RecordSaver *saver, Store *store, RecordClaim claim);

/* Passes on the reports of a save that has ended. */
void record_saver_poll(RecordSaver *saver, Store *store);

/* The same, but it waits for the end. */
void record_saver_wait(RecordSaver *saver, Store *store);

#endif
