#include "base/rng.h"

uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

double rng_between(Rng *rng, double low, double high)
{
    return low + (high - low) * ((double)(rng_next(rng) >> 11) * 0x1p-53);
}

int rng_below(Rng *rng, int count)
{
    return (int)(rng_next(rng) % (uint64_t)count);
}

Rng rng_at(int x, int y)
{
    Rng place = {(uint64_t)(uint32_t)x << 32 | (uint32_t)y};
    return (Rng){rng_next(&place)};
}
