/* Small arithmetic helpers, and the guard that keeps floating point the same on every machine. */
#ifndef HAIRPIN_BASE_SCALAR_H
#define HAIRPIN_BASE_SCALAR_H

#include <float.h>
#include <math.h>
#include <stddef.h>

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "fast-math would make races differ between machines"
#endif
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "excess floating-point precision would make races differ between machines"
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Eases a share from 0 to 1, so that it leaves and arrives gently. */
static inline double smoothstep(double share)
{
    return share * share * (3 - 2 * share);
}

/* The cubic from one value to another that leaves and arrives at the rates given, which are for
 * the whole of the way. */
static inline double cubic_between(double from, double from_rate, double to, double to_rate,
                                   double share)
{
    const double rise = to - from;
    const double bow = lerp(from_rate - rise, rise - to_rate, share);
    return from + share * (rise + (1 - share) * bow);
}

static inline int lesser_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return lesser_int(greater_int(value, low), high);
}

/* The remainder in 0..period-1, for negative values too. */
static inline int modulo(int value, int period)
{
    if (value >= 0 && value < period)
        return value;
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/* The same place on a circle of this period, from 0 up to but not including the period. */
static inline double wrap_period(double value, double period)
{
    if (value >= 0 && value < period)
        return value;
    const double rest = fabs(value) < period ? value : fmod(value, period);
    const double wrapped = rest < 0 ? rest + period : rest;
    return wrapped > 0 && wrapped < period ? wrapped : 0;
}

/* The same step round a circle of this period, taken the short way. */
static inline double wrap_signed(double step, double period)
{
    if (fabs(step) < period / 2)
        return step;
    const double rest = fabs(step) < period ? step : fmod(step, period);
    if (rest > period / 2)
        return rest - period;
    return rest < -period / 2 ? rest + period : rest;
}

/* Rounds down. The value must fit an int. */
static inline int floor_int(double value)
{
    const int truncated = (int)value;
    return truncated > value ? truncated - 1 : truncated;
}

static inline int round_int(double value)
{
    return floor_int(value + 0.5);
}

#endif
