#include "term/pace.h"

#include "base/scalar.h"

static const double LINK_SHARE = 0.98;    /* of the rate, that frames may fill */
static const double BACKLOG_MAX = 0.05;   /* no frame joins a longer queue */
static const double BACKLOG_DRAIN = 0.25; /* the share of a queue that each frame waits out */
static const double SIZE_EASING = 0.1;
/* Frames come more evenly if a run of small ones is paced as if they were this large. */
static const double SMALL_FRAME_BYTES = 260, SMALL_FRAME_TIME = 0.013;
static const double EARLY = 0.004; /* a frame may be this early, since steps do not fall exactly */
static const double CARRY = 1.0 / 60;
static const double NEVER_ANSWERS = 1.5, STOPPED_ANSWERING = 15;
static const double FENCE_AFTER = 1, FENCE_EVERY = 2;
static const double REMEASURE_AFTER = 4;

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

/* When every answer has long been late, the round trip itself may have grown. When a frame has
 * beaten it by far, it has shrunk, and by more than a frame can show. */
static bool doubts_round_trip(const Pace *pace, double now)
{
    const Link *const link = &pace->link;
    const bool explained = link->rate > 0 && link->late_count == 0 &&
                           pace->frame_bytes / link->rate < 4 * CARRY + link->round_trip;
    const bool grown = !explained && link->answered_at - link->prompt_at > REMEASURE_AFTER;
    return link->answers && (grown || link->trip_shrank) &&
           link->answered_at - pace->probed_at > REMEASURE_AFTER && !is_blind(pace, now);
}

bool pace_ready(const Pace *pace, double now)
{
    return now >= pace->due_at - EARLY && backlog(pace, now) <= BACKLOG_MAX &&
           !doubts_round_trip(pace, now);
}

bool pace_frame(Pace *pace, size_t bytes, double now)
{
    const double size = (double)bytes;
    const double rate = pace_rate(pace, now);
    /* A repaint of the whole screen says little about the frames that follow it. */
    const double typical = pace->frame_bytes > 0 ? lesser(size, 3 * pace->frame_bytes + 200) : 100;
    pace->frame_bytes = lerp(pace->frame_bytes, typical, SIZE_EASING);

    double interval = 1.0 / pace->limits.frames_per_second;
    if (rate > 0) {
        const double carrying =
            greater(pace->frame_bytes, SMALL_FRAME_BYTES + SMALL_FRAME_TIME * rate) /
            (LINK_SHARE * rate);
        interval = greater(interval, carrying + BACKLOG_DRAIN * backlog(pace, now));
    }
    pace->due_at = clamp(pace->due_at, now - CARRY, now) + interval;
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
    /* The first query may have been delayed by the greeting in its packet, so a second is sent. It
     * is recorded as one byte long, since the answer to an empty one could raise the round trip. */
    const bool second_look = link->answers && pace->probed_at == pace->started_at;
    Probe probe = PROBE_NONE;
    if (link->answers && link_silence(link, now) > FENCE_AFTER &&
        now - pace->probed_at > FENCE_EVERY)
        probe = PROBE_FENCE;
    else if (link->count == 0 && (second_look || doubts_round_trip(pace, now)))
        probe = PROBE_ROUND_TRIP;
    if (probe != PROBE_NONE) {
        pace->probed_at = now;
        link_sent(link, (LinkQuery){now, second_look ? 1 : 0, probe == PROBE_FENCE});
    }
    return probe;
}
