#include "os/worker.h"

#include <signal.h>

static void *run(void *context)
{
    Worker *const worker = context;
    worker->work(worker->context);
    worker->busy = false;
    return NULL;
}

void worker_start(Worker *worker, void (*work)(void *context), void *context)
{
    worker->work = work;
    worker->context = context;
    worker->busy = true;
    /* Blocks signals in the worker, since they must wake the game's own thread from its sleep. */
    sigset_t most;
    sigset_t before;
    (void)sigfillset(&most);
    (void)sigdelset(&most, SIGSEGV);
    (void)pthread_sigmask(SIG_SETMASK, &most, &before);
    worker->threaded = pthread_create(&worker->thread, NULL, run, worker) == 0;
    (void)pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!worker->threaded)
        (void)run(worker);
}

bool worker_busy(const Worker *worker)
{
    return worker->busy;
}

void worker_wait(Worker *worker)
{
    if (worker->threaded)
        (void)pthread_join(worker->thread, NULL);
    worker->threaded = false;
}
