/* Made-up circuits, with x to the east and y to the north as a source has them. */
#ifndef HAIRPIN_TESTS_SUPPORT_SHAPES_H
#define HAIRPIN_TESTS_SUPPORT_SHAPES_H

#include "base/buffer.h"
#include "base/rng.h"
#include "base/vec.h"

typedef struct {
    Vec *points; /* the caller frees them */
    int count;
} Circuit;

/* From "x y x y ...". */
Circuit shapes_polygon(const char *numbers);

/* A smooth loop with lobes, of about this length. */
Circuit shapes_flower(double length, int count);

/* Replaces the points by so many at even steps along the shape. */
void shapes_resample(Circuit *shape, int count);

/* Moves each point by up to `noise` in x and in y. */
void shapes_shake(Circuit *shape, double noise, Rng *rng);

double shapes_length(const Circuit *shape);

/* With a header, the first point again at the end, and widths unless `width` is 0. The text is
 * followed by a NUL, which its size leaves out. */
Buffer shapes_csv(const Circuit *shape, double width);

#endif
