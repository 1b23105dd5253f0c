#include "server/tap_queue.h"

#include <string.h>

static Controls pop(TapQueue *queue)
{
    const Controls oldest = queue->waiting[0];
    memmove(queue->waiting, queue->waiting + 1, (size_t)--queue->count * sizeof oldest);
    return oldest;
}

void tap_queue_add(TapQueue *queue, Controls controls)
{
    if (!controls.drift && !controls.boost && !controls.item)
        return;
    if (queue->count == TAP_QUEUE_MAX)
        (void)pop(queue);
    queue->waiting[queue->count++] = controls;
}

Controls tap_queue_take(TapQueue *queue, Controls controls)
{
    /* The same tap in two steps running would count as one. */
    const Controls next = queue->waiting[0];
    const bool repeats = (next.drift && queue->taken.drift) || (next.boost && queue->taken.boost) ||
                         (next.item && queue->taken.item);
    queue->taken = queue->count > 0 && !repeats ? pop(queue) : (Controls){0};
    controls.drift = queue->taken.drift;
    controls.boost = queue->taken.boost;
    controls.item = queue->taken.item;
    return controls;
}
