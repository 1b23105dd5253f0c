/* Saves records beside the game, since they are set in the middle of a run. */
#ifndef HAIRPIN_APP_RECORD_SAVER_H
#define HAIRPIN_APP_RECORD_SAVER_H

#include "os/worker.h"
#include "store/bests.h"

/* Starts zeroed, and must not be moved. */
typedef struct {
    Errand errand;
    Store store; /* the errand's own, for its reports */
    RecordClaim claim;
} Keeper;

/* Takes the claim over. */
void keeper_save(Keeper *keeper, Store *store, RecordClaim claim);

/* Passes on the reports of a save that has ended. */
void keeper_poll(Keeper *keeper, Store *store);

/* The same, but it waits for the end. */
void keeper_wait(Keeper *keeper, Store *store);

#endif
