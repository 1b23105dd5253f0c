/* Giving a generated road a theme, surfaces and a name. */
#ifndef HAIRPIN_WORKSHOP_GENERATE_DRESS_H
#define HAIRPIN_WORKSHOP_GENERATE_DRESS_H

#include "workshop/generate/sketch.h"

/* `plan` must have been made from `sketch` by sketch_plan. */
void dress_plan(Plan *plan, const Sketch *sketch, Rng *rng);

#endif
