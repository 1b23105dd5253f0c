#include "os/worker.h"

#include <signal.h>

/* As much as the game's own thread has. musl would give 128 kB, and macOS 512 kB. */
enum { STACK_SIZE = 8 << 20 };

static void *run(void *context)
{
    Worker *const worker = context;
    worker->work(worker->context);
    worker->busy = false;
    return NULL;
}

static bool start_thread(Worker *worker)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    const bool started = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                         pthread_create(&worker->thread, &attributes, run, worker) == 0;
    (void)pthread_attr_destroy(&attributes);
    return started;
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
    worker->threaded = start_thread(worker);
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
