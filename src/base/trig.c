#include "base/trig.h"

#include <stdbool.h>

/* Taylor series in Horner's form; within 45 degrees the first term left out is below 1e-16. */
static Vec direction_near_zero(double radians)
{
    static const double sine_steps[] = {1.0 / 272, 1.0 / 210, 1.0 / 156, 1.0 / 110,
                                        1.0 / 72,  1.0 / 42,  1.0 / 20,  1.0 / 6};
    static const double cosine_steps[] = {1.0 / 240, 1.0 / 182, 1.0 / 132, 1.0 / 90,
                                          1.0 / 56,  1.0 / 30,  1.0 / 12,  1.0 / 2};
    const double square = radians * radians;
    double sine = 1;
    double cosine = 1;
#pragma GCC unroll 8
    for (int i = 0; i < COUNT_OF(sine_steps); i++) {
        sine = 1 - square * sine_steps[i] * sine;
        cosine = 1 - square * cosine_steps[i] * cosine;
    }
    return (Vec){cosine, sine * radians};
}

Vec trig_direction(double degrees)
{
    const double wrapped = trig_wrap(degrees);
    const int quarters = round_int(wrapped / 90);
    Vec direction = direction_near_zero((wrapped - 90.0 * quarters) / DEGREES_PER_RADIAN);
    for (int i = 0; i < quarters; i++)
        direction = vec_right(direction);
    return direction;
}

/* The arctangent of a slope in 0..1. Halving the angle twice brings the slope under 0.2, where the
 * series is short. */
static double arctangent_degrees(double slope)
{
    static const double odd_reciprocals[] = {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15,
                                             1.0 / 13, 1.0 / 11, 1.0 / 9,  1.0 / 7,
                                             1.0 / 5,  1.0 / 3,  1.0};
    for (int i = 0; i < 2; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    const double square = slope * slope;
    double sum = 0;
#pragma GCC unroll 11
    for (int i = 0; i < COUNT_OF(odd_reciprocals); i++)
        sum = odd_reciprocals[i] - square * sum;
    return 4 * slope * sum * DEGREES_PER_RADIAN;
}

static double signed_heading(Vec v)
{
    const double run = fabs(v.x);
    const double rise = fabs(v.y);
    if (run == 0 && rise == 0)
        return 0;
    const bool steep = rise > run;
    double angle = steep ? 90 - arctangent_degrees(run / rise) : arctangent_degrees(rise / run);
    if (v.x < 0)
        angle = 180 - angle;
    return v.y < 0 ? -angle : angle;
}

double trig_heading(Vec v)
{
    return trig_wrap(signed_heading(v));
}

double trig_wrap(double degrees)
{
    return wrap_period(degrees, 360);
}

double trig_turn(Vec from, Vec to)
{
    return signed_heading((Vec){vec_dot(from, to), vec_cross(from, to)});
}

Vec trig_rotate(Vec v, double degrees)
{
    const Vec turn = trig_direction(degrees);
    return vec_along(vec_scale(v, turn.x), vec_right(v), turn.y);
}
