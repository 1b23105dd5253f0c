#include "term/send_queue.h"

#include <string.h>

#include "base/scalar.h"
#include "term/link.h"

static const double ROUND_TRIP_MAX = 0.8; /* a longer one is taken to include a queue */
static const double WAITING = 0.025;      /* beyond the round trip; less may be jitter */
static const double ACK_DELAY = 0.07; /* allowed for, since a receiver may put off acknowledging */
/* A stall ends in one burst of deliveries. It takes a longer run of them to show a slow link. */
static const double BUSY_SPAN_MIN = 0.25, BUSY_SPAN_MAX = 1;
enum { BUSY_DELIVERIES_MIN = 3 };
static const double FIRST_SHARE = 0.94; /* of the capacity, so that what has queued drains */
static const double DOUBLED_AFTER = 6, UNLIMITED_AFTER = 30;
static const double IDLE_AFTER =
    0.5; /* a link that has delivered nothing for so long proves nothing */

void send_queue_sent(SendQueue *queue, double bytes, double now)
{
    if (queue->read_at == 0)
        return;
    if (queue->count == SEND_QUEUE_FRAMES_MAX)
        bytes += queue->frames[--queue->count].bytes;
    queue->frames[queue->count] =
        (QueuedFrame){.sent_at = now, .bytes = bytes, .alone = queue->count == 0};
    queue->count++;
}

/* How much longer than a round trip the oldest frame had been queued at the last reading. */
static double overdue(const SendQueue *queue)
{
    return queue->count > 0 ? queue->read_at - queue->frames[0].sent_at - queue->round_trip : 0;
}

/* From one delivery that leaves a frame waiting to the next, the link works at its full rate. */
static void learn_capacity(SendQueue *queue, double bytes, double now)
{
    const double span = now - queue->busy_since;
    queue->busy_bytes += bytes;
    queue->busy_deliveries++;
    const bool measured =
        queue->busy && span >= BUSY_SPAN_MIN && queue->busy_deliveries >= BUSY_DELIVERIES_MIN;
    if (measured && queue->busy_bytes / span >= LINK_RATE_MIN) {
        queue->capacity = queue->busy_bytes / span;
        queue->clear_for = 0;
    }
    if (!queue->busy || (measured && span > BUSY_SPAN_MAX)) {
        queue->busy_since = now;
        queue->busy_bytes = 0;
        queue->busy_deliveries = 0;
    }
    queue->busy = overdue(queue) > WAITING;
}

void send_queue_read(SendQueue *queue, TcpProgress progress, double now)
{
    if (!queue->busy && now - queue->delivered_at < IDLE_AFTER)
        queue->clear_for += now - queue->read_at;
    queue->read_at = now;
    int delivered = 0;
    double bytes = 0;
    for (int i = 0; i < queue->count; i++) {
        QueuedFrame *const frame = &queue->frames[i];
        frame->end = frame->placed ? frame->end : progress.written;
        frame->placed = true;
        if (frame->end <= progress.delivered) {
            delivered = i + 1;
            bytes += frame->bytes;
        }
    }
    if (delivered == 0)
        return;
    const double trip = now - queue->frames[delivered - 1].sent_at;
    /* A frame that had the link to itself also shows a round trip that has grown. */
    if (queue->frames[0].alone || trip < queue->round_trip)
        queue->round_trip = lesser(trip, ROUND_TRIP_MAX);
    queue->count -= delivered;
    memmove(queue->frames, queue->frames + delivered, (size_t)queue->count * sizeof(QueuedFrame));
    queue->delivered_at = now;
    learn_capacity(queue, bytes, now);
}

double send_queue_rate(const SendQueue *queue)
{
    const double clear = queue->clear_for / DOUBLED_AFTER;
    if (queue->clear_for > UNLIMITED_AFTER)
        return 0;
    return queue->capacity * (FIRST_SHARE + clear * clear * clear);
}

double send_queue_backlog(const SendQueue *queue, double now)
{
    const double rate = send_queue_rate(queue);
    double bytes = 0;
    for (int i = 0; i < queue->count; i++)
        bytes += queue->frames[i].bytes;
    /* The oldest frame's wait is news a round trip old, but it holds when the rate is wrong. */
    const double waited = overdue(queue) - (rate > 0 ? queue->frames[0].bytes / rate : 0);
    const double expected =
        rate > 0 ? bytes / rate - queue->round_trip - (now - queue->read_at) : 0;
    return greater(0, greater(waited - ACK_DELAY, expected));
}

double send_queue_silence(const SendQueue *queue)
{
    return queue->count > 0
               ? greater(0, queue->read_at - greater(queue->frames[0].sent_at, queue->delivered_at))
               : 0;
}
