/* The kinds of corner that can be worked into a sketch. */
#ifndef HAIRPIN_WORKSHOP_GENERATE_FEATURES_H
#define HAIRPIN_WORKSHOP_GENERATE_FEATURES_H

#include "workshop/generate/sketch.h"

typedef enum {
    FEATURE_HAIRPIN,
    FEATURE_CHICANE,
    FEATURE_ESSES,
    FEATURE_SWEEPER,
    FEATURE_BAY,
    FEATURE_STRETCH,   /* lengthens the existing road, adding no corner */
    FEATURE_CROSSOVER, /* takes a corner the long way round, over its own road */
    FEATURE_COUNT
} Feature;

/* Tries to add a feature at a random place and size. If it does not fit, or makes the lap longer
 * than `length_max`, the sketch stays as it was. */
bool features_try(Sketch *sketch, Feature feature, double length_max, Rng *rng);

#endif
