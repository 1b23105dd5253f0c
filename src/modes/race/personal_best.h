/* The player's records, as the screens show them and race against them. */
#ifndef HAIRPIN_MODES_RACE_PERSONAL_BEST_H
#define HAIRPIN_MODES_RACE_PERSONAL_BEST_H

#include "replay/trial.h"
#include "store/bests.h"
#include "ui/label.h"

/* The medal times, and the player's best lap if there is one. */
Trial personal_best_trial(Store *store, const Track *track, const Vehicle *vehicle);

/* A time, or a count of strokes. */
Label personal_best_score(const Record *record);

/* The medal that a lap earned under its own rules. None for golf, or on an edited track. */
Medal personal_best_medal(const Record *record);

/* What sets a record apart from one that could be driven today, or an empty text. */
const char *personal_best_remark(const Record *record);

typedef struct {
    const Vehicle *vehicle; /* NULL if the player has no lap */
    Medal medal;
    int time;
} BestLap;

/* The record on a track that has the best medal, in any vehicle; of several, the fastest. */
BestLap personal_best_overall(Store *store, const Track *track);

#endif
