/* The taps of drift, boost and item that a client has sent and no step has taken. A link can
 * deliver together taps that were made apart, and each must still count, in its turn. */
#ifndef HAIRPIN_SERVER_TAP_QUEUE_H
#define HAIRPIN_SERVER_TAP_QUEUE_H

#include "physics/controls.h"

enum { TAP_QUEUE_MAX = 4 };

/* Starts zeroed. */
typedef struct {
    Controls waiting[TAP_QUEUE_MAX]; /* the oldest first */
    int count;
    Controls taken; /* by the latest step */
} TapQueue;

/* Keeps the controls' taps, if they have any. A full queue drops its oldest. */
void tap_queue_add(TapQueue *queue, Controls controls);

/* Call once for each step. Returns the controls with the taps that are due in place of their own.
 */
Controls tap_queue_take(TapQueue *queue, Controls controls);

#endif
