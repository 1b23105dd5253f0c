#include "term/pace.h"

#include "base/scalar.h"

static const double LINK_SHARE = 0.98;  /* of the rate, that frames may fill */
static const double BACKLOG_MAX = 0.03; /* no frame joins a longer queue */
static const double SIZE_EASING = 0.1;
static const double EARLY = 0.004; /* a frame may be this early, since steps do not fall exactly */
static const double CATCH_UP = 2.0 / 60; /* after a late frame, the next may be so much early */
static const double NEVER_ANSWERS = 1.5, STOPPED_ANSWERING = 15;
static const double FENCE_AFTER = 1, FENCE_EVERY = 2;
static const double REMEASURE_AFTER = 4;
static const double FRAME_TIME_MAX = 0.067; /* of frames whose size explains late answers */

Pace pace_start(PaceLimits limits, double now)
{
    return (Pace){.limits = limits, .started_at = now, .probed_at = now};
}

static bool is_blind(const Pace *pace, double now)
{
    return !pace->link.answers || link_silence(&pace->link, now) > STOPPED_ANSWERING;
}

/* The connection may be that of a client that has died, while the player watches on another. */
static bool is_queue_stuck(const Pace *pace)
{
    return send_queue_silence(&pace->queue) > STOPPED_ANSWERING;
}

static double least_rate(double a, double b)
{
    return a > 0 && b > 0 ? lesser(a, b) : greater(a, b);
}

static double budget(const Pace *pace, double now)
{
    const bool blind = is_blind(pace, now) || is_queue_stuck(pace);
    return least_rate(pace->limits.budget, blind ? pace->limits.blind_budget : 0);
}

bool pace_is_budgeted(const Pace *pace, double now)
{
    return budget(pace, now) > 0 && pace_rate(pace, now) == budget(pace, now);
}

double pace_rate(const Pace *pace, double now)
{
    const double queue_rate = is_queue_stuck(pace) ? 0 : send_queue_rate(&pace->queue);
    return least_rate(budget(pace, now), least_rate(pace->link.rate, queue_rate));
}

static double backlog(const Pace *pace, double now)
{
    const double budgeted = budget(pace, now) > 0 ? greater(0, pace->budget_free_at - now) : 0;
    const double unanswered = is_blind(pace, now) ? 0 : link_backlog(&pace->link, now);
    const double queued = is_queue_stuck(pace) ? 0 : send_queue_backlog(&pace->queue, now);
    return greater(budgeted, greater(unanswered, queued));
}

/* When every answer has long been late, the round trip itself may have grown. */
static bool trip_may_have_grown(const Pace *pace)
{
    const Link *const link = &pace->link;
    const bool explained = link->rate > 0 && link->late_count == 0 &&
                           pace->frame_bytes / link->rate < FRAME_TIME_MAX + link->round_trip;
    return !explained && link->answered_at - link->prompt_at > REMEASURE_AFTER;
}

/* While this holds, frames wait so that a query can measure the round trip on an empty link. */
static bool doubts_round_trip(const Pace *pace, double now)
{
    const Link *const link = &pace->link;
    return link->answers && (trip_may_have_grown(pace) || link->trip_may_be_less) &&
           link->answered_at - pace->probed_at > REMEASURE_AFTER && !is_blind(pace, now);
}

static double frame_interval(const Pace *pace, double now)
{
    const double rate = pace_rate(pace, now);
    return greater(1.0 / pace->limits.frames_per_second,
                   rate > 0 ? pace->frame_bytes / (LINK_SHARE * rate) : 0);
}

/* The last frame's answer may have shown that the link is far faster than was thought. */
static double due_at(const Pace *pace, double now)
{
    return pace->turn_at + lesser(pace->interval, frame_interval(pace, now));
}

bool pace_ready(const Pace *pace, double now)
{
    return now >= due_at(pace, now) - EARLY && backlog(pace, now) <= BACKLOG_MAX &&
           !doubts_round_trip(pace, now);
}

bool pace_frame(Pace *pace, size_t bytes, double now)
{
    const double size = (double)bytes;
    pace->turn_at = clamp(due_at(pace, now), now - CATCH_UP, now);
    /* A repaint of the whole screen says little about the frames that follow it. */
    const double typical = pace->frame_bytes > 0 ? lesser(size, 3 * pace->frame_bytes + 200) : 100;
    pace->frame_bytes = lerp(pace->frame_bytes, typical, SIZE_EASING);
    pace->interval = frame_interval(pace, now);
    if (budget(pace, now) > 0)
        pace->budget_free_at = greater(pace->budget_free_at, now) + size / budget(pace, now);

    send_queue_sent(&pace->queue, size, now);
    pace->unasked_bytes += size;
    if (is_blind(pace, now) && now - pace->started_at > NEVER_ANSWERS)
        return false;
    link_sent(&pace->link, (LinkQuery){now, pace->unasked_bytes, false});
    pace->unasked_bytes = 0;
    return true;
}

Probe pace_probe(Pace *pace, double now)
{
    Link *const link = &pace->link;
    /* The first query may have been delayed by the greeting in its packet, so a second is sent. */
    const bool second_look = link->answers && pace->probed_at == pace->started_at;
    Probe probe = PROBE_NONE;
    if (link->answers && link_silence(link, now) > FENCE_AFTER &&
        now - pace->probed_at > FENCE_EVERY)
        probe = PROBE_FENCE;
    else if (link->count == 0 && (second_look || doubts_round_trip(pace, now)))
        probe = PROBE_ROUND_TRIP;
    if (probe != PROBE_NONE) {
        pace->probed_at = now;
        const bool may_raise = !second_look && trip_may_have_grown(pace);
        link_sent(link, (LinkQuery){now, may_raise ? 0 : LINK_PROBE_BYTES, probe == PROBE_FENCE});
    }
    return probe;
}
