#include "term/link.h"

#include "base/scalar.h"

/* The least round trip may be overstated, by this much and by this share of itself. */
static const double TIMING_DOUBT = 0.0015, TRIP_DOUBT = 0.05;
static const double BUSY_SPAN_MAX = 1.5;
static const double LATE = 0.02;     /* beyond what the rate explains */
static const double LATE_SPAN = 0.4; /* jitter lets some answer through on time sooner than this */
enum { LATE_RUN = 3 };

static const LinkQuery *pending_at(const Link *link, int index)
{
    return &link->pending[(link->first + index) % LINK_PENDING_MAX];
}

static LinkQuery take_oldest(Link *link)
{
    const LinkQuery query = *pending_at(link, 0);
    link->first = (link->first + 1) % LINK_PENDING_MAX;
    link->count--;
    return query;
}

void link_sent(Link *link, LinkQuery query)
{
    if (link->count == LINK_PENDING_MAX)
        take_oldest(link);
    link->pending[(link->first + link->count++) % LINK_PENDING_MAX] = query;
}

/* Bytes over the time they took can only understate the rate, so one fast answer raises it at
 * once, and it takes a run of slow ones to lower it. */
static void learn_rate(Link *link, double elapsed, double now)
{
    const double at_least =
        link->busy_bytes / (elapsed + TIMING_DOUBT + TRIP_DOUBT * link->round_trip);
    if (link->busy_bytes >= LINK_TELLING_BYTES)
        link->rate = greater(link->rate, at_least);
    if (link->rate == 0 || elapsed <= link->busy_bytes / link->rate + LATE) {
        link->late_count = 0;
        return;
    }
    if (link->busy_bytes < LINK_TELLING_BYTES)
        return;
    if (link->late_count++ == 0) {
        link->late_since = now;
        link->late_rate = 0;
    }
    link->late_rate = greater(link->late_rate, at_least);
    if (link->late_count >= LATE_RUN && now - link->late_since >= LATE_SPAN) {
        link->rate = greater(link->late_rate, LINK_RATE_MIN);
        link->trip_may_be_less = true;
        link->late_count = 0;
    }
}

void link_answered(Link *link, double now)
{
    while (link->count > 0 && pending_at(link, 0)->fence)
        take_oldest(link);
    if (link->count == 0)
        return;
    const LinkQuery query = take_oldest(link);
    link->latest_trip = now - query.sent_at;
    link->trip_may_be_less =
        query.bytes > LINK_PROBE_BYTES &&
        (link->trip_may_be_less || link->latest_trip < link->round_trip - 2 * LATE);
    /* A query of no bytes, sent on an empty link, measures the round trip afresh. */
    if (!link->answers || query.bytes == 0 || link->latest_trip < link->round_trip)
        link->round_trip = link->latest_trip;
    if (link->latest_trip < link->round_trip + LATE)
        link->prompt_at = now;

    const double free_at = link->answered_at - link->round_trip;
    if (!link->answers || query.sent_at >= free_at || free_at - link->busy_since > BUSY_SPAN_MAX) {
        link->busy_since = link->answers ? greater(query.sent_at, free_at) : query.sent_at;
        link->busy_bytes = 0;
    }
    link->busy_bytes += query.bytes;
    link->answers = true;
    link->answered_at = now;
    if (query.bytes > 0)
        learn_rate(link, greater(0, now - link->round_trip - link->busy_since), now);
}

void link_fence_answered(Link *link, double now)
{
    int before = 0;
    while (before < link->count && !pending_at(link, before)->fence)
        before++;
    if (before == link->count)
        return;
    for (int i = 0; i <= before; i++)
        take_oldest(link);
    if (before > 0)
        link->answered_at = now;
}

double link_backlog(const Link *link, double now)
{
    double free_at = link->answered_at - link->round_trip;
    bool oldest = true;
    for (int i = 0; i < link->count && link->answers; i++) {
        const LinkQuery *const query = pending_at(link, i);
        if (query->fence)
            continue;
        free_at =
            greater(free_at, query->sent_at) + (link->rate > 0 ? query->bytes / link->rate : 0);
        /* An overdue answer means a queue that the rate does not account for. */
        const double overdue = now - link->round_trip - free_at;
        if (oldest && overdue > 0)
            free_at += 2 * overdue + link->round_trip * lesser(1, overdue / (3 * LATE));
        oldest = false;
    }
    return oldest ? 0 : greater(0, free_at - now);
}

double link_silence(const Link *link, double now)
{
    for (int i = 0; i < link->count; i++)
        if (!pending_at(link, i)->fence)
            return now - greater(pending_at(link, i)->sent_at, link->answered_at);
    return 0;
}
