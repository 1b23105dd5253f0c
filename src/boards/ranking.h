/* The ranking over the daily tracks of the last days. */
#ifndef HAIRPIN_BOARDS_RANKING_H
#define HAIRPIN_BOARDS_RANKING_H

#include "boards/board_store.h"

enum { RANKING_DAYS = 30 /* with today */ };

typedef struct {
    uint64_t person;
    int points, wins, days;
    int order;                      /* of their first lap, going back from today */
    char name[RECORDING_NAME_SIZE]; /* on their latest day */
} Ranked;

typedef struct {
    Ranked *people; /* by points, and then by wins */
    int count;
} Ranking;

/* What a place, from 1, scores for a day. Every lap scores something. */
int ranking_points(int place);

/* Today counts as it stands. Past BOARD_LAPS_MAX people, only those who have been among a day's
 * best are added. */
Ranking ranking_of(const BoardStore *boards, int64_t now);

void ranking_free(Ranking *ranking);

#endif
