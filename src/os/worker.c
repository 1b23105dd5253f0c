#include "os/worker.h"

#include <signal.h>

static void *run(void *context)
{
    Errand *const errand = context;
    errand->work(errand->context);
    errand->busy = false;
    return NULL;
}

void errand_start(Errand *errand, void (*work)(void *context), void *context)
{
    errand->work = work;
    errand->context = context;
    errand->busy = true;
    /* Signals are for the game's own thread, whose sleep they must end. */
    sigset_t most;
    sigset_t before;
    (void)sigfillset(&most);
    (void)sigdelset(&most, SIGSEGV);
    (void)pthread_sigmask(SIG_SETMASK, &most, &before);
    errand->threaded = pthread_create(&errand->thread, NULL, run, errand) == 0;
    (void)pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!errand->threaded)
        (void)run(errand);
}

bool errand_busy(const Errand *errand)
{
    return errand->busy;
}

void errand_wait(Errand *errand)
{
    if (errand->threaded)
        (void)pthread_join(errand->thread, NULL);
    errand->threaded = false;
}
