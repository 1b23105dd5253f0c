/* Giving a made-up road a setting, surfaces and a name. */
#ifndef HAIRPIN_WORKSHOP_GENERATE_DRESS_H
#define HAIRPIN_WORKSHOP_GENERATE_DRESS_H

#include "workshop/generate/sketch.h"

/* The plan is that of the sketch. */
void dress_plan(Plan *plan, const Sketch *sketch, Rng *rng);

#endif
