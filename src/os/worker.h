/* Runs a job on a thread, so that a slow disk never holds up a frame. */
#ifndef HAIRPIN_OS_WORKER_H
#define HAIRPIN_OS_WORKER_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Starts zeroed, and must not be moved while it runs. */
typedef struct {
    pthread_t thread;
    void (*work)(void *context);
    void *context;
    bool threaded;
    atomic_bool busy;
} Worker;

/* Starts a job; the previous job must have been waited for. If no thread can be started, the job
 * runs before this returns. */
void worker_start(Worker *worker, void (*work)(void *context), void *context);

bool worker_busy(const Worker *worker);
void worker_wait(Worker *worker);

#endif
