#include "term/tolerance.h"

#include "base/scalar.h"

/* Sharpness is given up to keep the higher frame rate, until frames are down to COARSE_BYTES at
 * 80x24. Then frames are given up, and below the lower rate sharpness again. */
static const double FRAMES_HIGH = 35, FRAMES_LOW = 11, COARSE_BYTES = 400;
static const double STILL_AFTER = 0.3;
static const double LOAD_SPAN = 0.8;
/* A rate that is being tried out is often too high, so a higher one is taken up slowly. */
static const double RISE_SPAN = 5;
/* At 80x24 a race is sharp from about this many bytes a second, and below that it needs about this
 * much more tolerance each time that the rate is halved. */
static const double SHARP_RATE = 32000, LEVEL_PER_HALVING = 110, SUDDEN_FALL = 0.6;
static const double LOAD_MAX = 3; /* one repaint says little about the frames that follow it */
static const double LOAD_MIN = 0.02;
static const double LOAD_SLACK = 0.9; /* from this load up to 1, the level stays as it is */
/* In a second, the level changes by this share of itself for each unit of the load's logarithm. */
static const double COARSENING = 0.7, SHARPENING = 0.3;
static const double LEVEL_BASE = 30; /* added to the level for that, so that it can leave 0 */
static const double FRAME_GAP_MAX = 0.25;
enum { STEP = 6 };
/* The recent tolerance falls only to stay within this of the tolerance, and within twice it. */
enum { RECENT_LEAD_MAX = 80 };

/* What a frame costs grows with the length of the screen's edges more than with its area. */
static double screen_scale(FrameLimits limits)
{
    return sqrt(limits.cells / (80.0 * 24));
}

/* The bytes that a frame may take. */
static double allowance(FrameLimits limits)
{
    const double frames = limits.rate / (COARSE_BYTES * screen_scale(limits));
    return limits.rate / lesser(clamp(frames, FRAMES_LOW, FRAMES_HIGH), limits.frames_per_second);
}

/* The bytes that frames take answer a new level only as new ground comes into view, a second or two
 * later. So the level starts from this guess, after a rest and when the rate falls by much. */
static void raise_to_guess(Tolerance *tolerance, FrameLimits limits)
{
    if (limits.rate == 0)
        return;
    const double halvings = log2(SHARP_RATE * screen_scale(limits) / limits.rate);
    tolerance->level = clamp(LEVEL_PER_HALVING * halvings, tolerance->level, TOLERANCE_MAX);
}

static void follow_rate(Tolerance *tolerance, FrameLimits limits, double elapsed)
{
    if (tolerance->resting || tolerance->rate == 0 || limits.rate < SUDDEN_FALL * tolerance->rate)
        raise_to_guess(tolerance, limits);
    const bool rising = tolerance->rate > 0 && limits.rate > tolerance->rate;
    tolerance->rate =
        rising ? lerp(tolerance->rate, limits.rate, elapsed / RISE_SPAN) : limits.rate;
}

static bool is_still(const Tolerance *tolerance, double now)
{
    return now >= tolerance->changed_at + STILL_AFTER;
}

int tolerance_now(const Tolerance *tolerance, double now)
{
    return tolerance->resting || is_still(tolerance, now) ? 0 : tolerance->moving;
}

int tolerance_recent(const Tolerance *tolerance, double now)
{
    return tolerance_now(tolerance, now) > 0 ? tolerance->recent : 0;
}

static void adjust(Tolerance *tolerance, double load, double elapsed)
{
    tolerance->load = lerp(tolerance->load, lesser(load, LOAD_MAX), elapsed / LOAD_SPAN);
    double change = 0;
    if (tolerance->load > 1)
        change = COARSENING * log(tolerance->load);
    else if (tolerance->load < LOAD_SLACK)
        change = SHARPENING * log(greater(tolerance->load / LOAD_SLACK, LOAD_MIN));
    tolerance->level = clamp(tolerance->level + (tolerance->level + LEVEL_BASE) * change * elapsed,
                             0, TOLERANCE_MAX);
}

void tolerance_frame(Tolerance *tolerance, int used, double bytes, FrameLimits limits, double now)
{
    tolerance->coarse = used > 0;
    if (bytes == 0)
        return;
    const double elapsed = lesser(now - tolerance->sent_at, FRAME_GAP_MAX);
    follow_rate(tolerance, limits, elapsed);
    limits.rate = tolerance->rate;
    const double load = limits.rate > 0 ? bytes / allowance(limits) : 0;
    tolerance->resting = is_still(tolerance, now) || (tolerance->resting && load <= 1);
    if (!is_still(tolerance, now))
        adjust(tolerance, load, elapsed);
    if (tolerance->level == 0 || tolerance->level == TOLERANCE_MAX ||
        fabs(tolerance->level - tolerance->moving) >= STEP)
        tolerance->moving = round_int(tolerance->level);
    const int moving = tolerance->moving;
    tolerance->recent =
        clamp_int(tolerance->recent, moving, moving + lesser_int(moving, RECENT_LEAD_MAX));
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
