/* The red, green and blue of xterm's 256 colours. */
#ifndef HAIRPIN_GFX_COLOUR_H
#define HAIRPIN_GFX_COLOUR_H

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int red, green, blue; /* 0 to 255 */
} Rgb;

extern const Rgb colour_rgbs[UINT8_MAX + 1];

/* The first 16 vary between terminals, and are given as is typical. */
static inline Rgb colour_rgb(uint8_t colour)
{
    return colour_rgbs[colour];
}

/* The differences in red, green and blue, summed. */
static inline int colour_distance(Rgb a, Rgb b)
{
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

/* A share of the way from one colour to another. It is the nearest from 16 up, since those are the
 * same on every terminal. */
uint8_t colour_mix(uint8_t from, uint8_t to, double share);

/* How light it looks, from 0 to 255. */
int colour_lightness(uint8_t colour);

#endif
