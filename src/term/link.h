/* Measures the link to the terminal by its answers. A status query follows each frame, and how
 * late the answer comes shows both the link's rate and its queue. Times are in seconds. */
#ifndef HAIRPIN_TERM_LINK_H
#define HAIRPIN_TERM_LINK_H

#include <stdbool.h>
#include <stddef.h>

enum { LINK_PENDING_MAX = 256 };

/* The size to give a query with no frame whose answer may lower the round trip, but not raise it.
 */
enum { LINK_PROBE_BYTES = 1 };

/* The time that fewer bytes take says nothing of a link's rate, since any jitter outweighs it. */
enum { LINK_TELLING_BYTES = 150 };

/* In bytes a second. A link that seems slower than this is taken to have stalled instead. */
enum { LINK_RATE_MIN = 1200 };

typedef struct {
    double sent_at;
    double bytes; /* since the query before */
    /* A query for device attributes. Its answer differs from a status query's, so it shows which
     * query is being answered even after some answers were lost. */
    bool fence;
} LinkQuery;

/* Starts zeroed. */
typedef struct {
    LinkQuery pending[LINK_PENDING_MAX];
    int first, count;
    bool answers;      /* the terminal has answered at least once */
    double round_trip; /* the least seen */
    double latest_trip;
    bool trip_may_be_less; /* a frame has beaten it by far, or it made the rate seem too high */
    double rate;           /* bytes a second; 0 until it is known */
    double answered_at;
    double busy_since, busy_bytes; /* when the link was last idle, and the bytes since */
    double late_since, late_rate;  /* the run of answers later than the rate explains */
    int late_count;
    double prompt_at; /* when an answer last came near the least round trip */
} Link;

void link_sent(Link *link, LinkQuery query);
void link_answered(Link *link, double now);
void link_fence_answered(Link *link, double now);

/* How long a byte written now would wait for the link. */
double link_backlog(const Link *link, double now);

/* How long an answer has been awaited with none coming. */
double link_silence(const Link *link, double now);

#endif
