/* What one racer has done in a race, besides its result. */
#ifndef HAIRPIN_CAREER_DEEDS_H
#define HAIRPIN_CAREER_DEEDS_H

#include "race/race.h"

typedef enum {
    DEED_BRAKING, /* one that takes off real speed; a bend has only one */
    DEED_DRIFT,   /* one that goes some way round a bend */
    DEED_BOOST,
    DEED_FULL_BOOST, /* of every stage */
    DEED_JUMP,       /* one that is landed */
    DEED_WRAP,       /* across an edge of the world */
    DEED_COUNT
} Deed;

/* Starts zeroed. */
typedef struct {
    int counts[DEED_COUNT];
    int off_road_steps;
    int steps;
    double metres;

    Body before;         /* in the last step */
    int rescues;         /* by then */
    double braked_from;  /* the speed at which the brake went on */
    double next_braking; /* the metres before which another braking is for the same bend */
    int air_steps;
} Deeds;

/* Call after each step that the racer has driven. */
void deeds_step(Deeds *deeds, const Race *race, const Racer *racer);

/* Whether it has spent no more than a moment off the road, and has had no rescue. */
bool deeds_clean(const Deeds *deeds);

#endif
