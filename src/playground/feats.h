/* Watches a vehicle in the playground for the things that score, and those that cost. */
#ifndef HAIRPIN_PLAYGROUND_FEATS_H
#define HAIRPIN_PLAYGROUND_FEATS_H

#include "playground/cones.h"

/* What each one's `size` is, if it has one. */
typedef enum {
    FEAT_PINS,   /* how many fell */
    FEAT_JUMP,   /* metres */
    FEAT_SLALOM, /* a whole width of the world */
    FEAT_ORBIT,  /* a whole turn of the ring, drifting */
    FEAT_BOOST,  /* a full charge spent */
    FEAT_STAR,
    FEAT_POST, /* how many of a slalom have been passed */
    FEAT_CONE, /* one of the ring or the slalom was hit */
    FEAT_COUNT
} FeatKind;

typedef struct {
    bool done;
    int size;
    int points; /* that it paid; set by whoever keeps the score */
} Feat;

/* Starts zeroed. */
typedef struct {
    int pin_steps;   /* since the first pin fell */
    double flown;    /* metres, in this jump */
    int posts, side; /* passed in a row, and the side and number of the last */
    int post;
    double orbit; /* degrees round the ring; clockwise is positive */
    int star;     /* the one that shows */
} FeatWatch;

/* One step of a vehicle. */
typedef struct {
    const Site *site;
    const Body *before, *after;
    const Cones *cones;
    ConeHits hits;
} FeatStep;

void feats_watch(FeatWatch *watch, const FeatStep *step, Feat feats[FEAT_COUNT]);

#endif
