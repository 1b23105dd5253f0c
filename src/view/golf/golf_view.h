/* What a picture of golf is told of the round. */
#ifndef HAIRPIN_VIEW_GOLF_GOLF_VIEW_H
#define HAIRPIN_VIEW_GOLF_GOLF_VIEW_H

#include "golf/golf_round.h"

typedef struct {
    const GolfCourse *course;
    const GolfLog *log;
    const GolfRound *round;
    const GolfShot *shot;  /* being played; NULL between shots */
    double steps;          /* into it */
    const GolfAim *aim;    /* NULL unless one is being set */
    const GolfShot *ghost; /* the same stroke of an earlier round, or NULL */
} GolfView;

#endif
