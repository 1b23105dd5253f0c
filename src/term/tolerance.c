#include "term/tolerance.h"

#include "base/scalar.h"

/* Sharpness is given up to keep the higher frame rate, until frames are down to COARSE_BYTES at
 * 80x24. Then frames are given up, and below the lower rate sharpness again. */
static const double FRAMES_HIGH = 35, FRAMES_LOW = 12, COARSE_BYTES = 400;
static const double STILL_AFTER = 0.3;
static const double LOAD_SPAN = 0.4;
/* A rate that is being tried out is often too high, so a larger allowance is taken up slowly. */
static const double ALLOWANCE_SPAN = 5;
static const double LOAD_MAX = 3;      /* one repaint says little about the frames that follow it */
static const double LOAD_SLACK = 0.85; /* from this load up to 1, the level stays as it is */
/* In a second, the level changes by this share of itself for each unit of the load's logarithm. */
static const double COARSENING = 2, SHARPENING = 1;
static const double LEVEL_BASE = 15; /* added to the level for that, so that it can leave 0 */
static const double FRAME_GAP_MAX = 0.25;
enum { STEP = 4 };

double tolerance_frame_allowance(double rate, int cells, int frame_cap)
{
    /* What a frame costs grows with the length of the screen's edges more than with its area. */
    const double coarse = COARSE_BYTES * sqrt(cells / (80.0 * 24));
    return rate / lesser(clamp(rate / coarse, FRAMES_LOW, FRAMES_HIGH), frame_cap);
}

static bool is_still(const Tolerance *tolerance, double now)
{
    return now >= tolerance->changed_at + STILL_AFTER;
}

int tolerance_now(const Tolerance *tolerance, double now)
{
    return is_still(tolerance, now) ? 0 : tolerance->moving;
}

static void adjust(Tolerance *tolerance, double load, double elapsed)
{
    tolerance->load = lerp(tolerance->load, lesser(load, LOAD_MAX), elapsed / LOAD_SPAN);
    double change = 0;
    if (tolerance->load > 1)
        change = COARSENING * log(tolerance->load);
    else if (tolerance->load < LOAD_SLACK)
        change = SHARPENING * log(greater(tolerance->load / LOAD_SLACK, 1 / LOAD_MAX));
    tolerance->level = clamp(tolerance->level + (tolerance->level + LEVEL_BASE) * change * elapsed,
                             0, TOLERANCE_MAX);
    if (tolerance->level == 0 || fabs(tolerance->level - tolerance->moving) >= STEP)
        tolerance->moving = round_int(tolerance->level);
}

void tolerance_frame(Tolerance *tolerance, int used, double bytes, double allowance, double now)
{
    tolerance->coarse = used > 0;
    if (bytes == 0)
        return;
    const double elapsed = lesser(now - tolerance->sent_at, FRAME_GAP_MAX);
    const bool rising = tolerance->allowance > 0 && allowance > tolerance->allowance;
    tolerance->allowance =
        rising ? lerp(tolerance->allowance, allowance, elapsed / ALLOWANCE_SPAN) : allowance;
    if (!is_still(tolerance, now))
        adjust(tolerance, allowance > 0 ? bytes / tolerance->allowance : 0, elapsed);
    tolerance->sent_at = tolerance->changed_at = now;
}

void tolerance_frame_waits(Tolerance *tolerance, double now)
{
    if (!is_still(tolerance, now))
        tolerance->changed_at = now;
}

double tolerance_sharpen_at(const Tolerance *tolerance)
{
    return tolerance->coarse ? tolerance->changed_at + STILL_AFTER : HUGE_VAL;
}
