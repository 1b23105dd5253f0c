/* Trigonometry in degrees, clockwise from +x. Unlike libm's, it gives the same bits everywhere. */
#ifndef HAIRPIN_BASE_TRIG_H
#define HAIRPIN_BASE_TRIG_H

#include "base/vec.h"

#define TRIG_PI 3.14159265358979323846
#define DEGREES_PER_RADIAN (180.0 / TRIG_PI)

/* The unit vector at an angle: (cosine, sine). */
Vec trig_direction(double degrees);

/* The heading of v in 0..360; 0 for the zero vector. */
double trig_heading(Vec v);

/* The same angle in 0..360, never 360 itself. */
double trig_wrap(double degrees);

/* The turn from one direction to another, in -180..180; right is positive. */
double trig_turn(Vec from, Vec to);

Vec trig_rotate(Vec v, double degrees);

#endif
