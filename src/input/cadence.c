#include "input/cadence.h"

#include "base/scalar.h"

static const double DEFAULT_DELAY = 0.66, DEFAULT_INTERVAL = 0.05, DEFAULT_JITTER = 0.035;
static const double DELAY_MIN = 0.14, DELAY_MAX = 2.1;
static const double BUNCHED = 0.004; /* keys nearer than this came in one packet */
static const double DELAY_MARGIN = 0.06, INTERVAL_MARGIN = 0.012;
enum { RUN_TO_TRUST = 4, DELAYS_KEPT = 7 };

static void remember(Samples *samples, double value, int kept)
{
    samples->values[samples->next] = value;
    samples->next = (samples->next + 1) % kept;
    samples->count = lesser_int(samples->count + 1, kept);
}

static double quantile(const Samples *samples, double share)
{
    double sorted[CADENCE_SAMPLES] = {0};
    for (int i = 0; i < samples->count; i++) {
        int at = i;
        for (; at > 0 && sorted[at - 1] > samples->values[i]; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = samples->values[i];
    }
    return sorted[(int)(share * samples->count)];
}

Cadence cadence_start(void)
{
    return (Cadence){
        .delay = DEFAULT_DELAY, .interval = DEFAULT_INTERVAL, .jitter = DEFAULT_JITTER};
}

static void learn_from_run(Cadence *cadence, double gap, double now)
{
    cadence->run_length++;
    /* Gaps within the first few repeats are not kept, so a short burst of taps teaches nothing. */
    if (cadence->run_length < RUN_TO_TRUST)
        return;
    const double mean_gap = (now - cadence->run_start) / cadence->run_length;
    const double before = cadence->gap_before_run;
    /* A stall in a run of repeats ends in a bunch, which makes the run look too fast. */
    const bool steady = mean_gap > (cadence->learnt ? 0.6 * cadence->interval : 2 * BUNCHED);
    if (cadence->run_length == RUN_TO_TRUST && steady &&
        before >= greater(DELAY_MIN, 2 * mean_gap) && before <= DELAY_MAX) {
        remember(&cadence->delays, before, DELAYS_KEPT);
        if (!cadence->delay_fixed)
            cadence->delay = quantile(&cadence->delays, 0.5);
    }
    if (gap < BUNCHED || cadence->delays.count == 0)
        return;
    remember(&cadence->intervals, gap, CADENCE_SAMPLES);
    if (cadence->intervals.count >= RUN_TO_TRUST) {
        const double median = quantile(&cadence->intervals, 0.5);
        if (!cadence->interval_fixed)
            cadence->interval = median;
        cadence->jitter = quantile(&cadence->intervals, 0.95) - median;
        cadence->learnt = true;
    }
}

bool cadence_key(Cadence *cadence, uint32_t code, double now)
{
    const bool same = code == cadence->last_code;
    const double gap = now - cadence->last_at;
    const double limit = cadence->learnt || cadence->interval_fixed ? cadence_next_wait(cadence)
                                                                    : CADENCE_TAP_GAP_MIN;
    cadence->last_code = code;
    cadence->last_at = now;
    if (same && gap <= greater(CADENCE_TAP_GAP_MIN, limit)) {
        /* If keys arrive bunched after a gap, the link stalled, and the gap is not the repeat
         * delay. */
        if (gap < BUNCHED && cadence->run_length == 0)
            cadence->gap_before_run = 0;
        learn_from_run(cadence, gap, now);
    } else {
        cadence->gap_before_run = same ? gap : 0;
        cadence->run_start = now;
        cadence->run_length = 0;
    }
    return same && gap <= limit;
}

double cadence_first_wait(const Cadence *cadence)
{
    return cadence->delay + DELAY_MARGIN + cadence->jitter;
}

double cadence_next_wait(const Cadence *cadence)
{
    return cadence->interval + cadence->jitter + INTERVAL_MARGIN;
}
