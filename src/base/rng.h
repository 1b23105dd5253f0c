/* Seeded random numbers (SplitMix64), and its mixer as a hash. */
#ifndef HAIRPIN_BASE_RNG_H
#define HAIRPIN_BASE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

uint64_t rng_next(Rng *rng);

/* A uniform random number from low up to high. */
double rng_between(Rng *rng, double low, double high);

/* A uniform random integer from 0 to count - 1. */
int rng_below(Rng *rng, int count);

/* A generator that depends only on a place in a grid, for decoration that needs no memory. */
Rng rng_at(int x, int y);

#endif
