#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

#include "base/scalar.h"
#include "term/tty.h"

static int wake_pipe[2] = {-1, -1};
static volatile sig_atomic_t pending;

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK};
    (void)sigemptyset(&action.sa_mask);
    (void)sigaction(number, &action, NULL);
}

static void note_signal(int number)
{
    const int saved = errno;
    const char byte = (char)number;
    const ssize_t written = write(wake_pipe[1], &byte, 1);
    (void)written; /* a full pipe will wake the loop anyway */
    pending = 1;
    errno = saved;
}

static void crash(int number)
{
    tty_leave();
    signals_die(number);
}

int signals_watch(void)
{
    static const int noted[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGALRM, SIGUSR1,
                                SIGUSR2, SIGXCPU, SIGTSTP, SIGCONT, SIGWINCH};
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS};
    static char stack[1 << 16]; /* so that a stack overflow can be handled too */
    if (pipe(wake_pipe) != 0)
        return -1;
    for (int i = 0; i < 2; i++) {
        (void)fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
        (void)fcntl(wake_pipe[i], F_SETFD, FD_CLOEXEC);
    }
    stack_t in_use = {0};
    if (sigaltstack(NULL, &in_use) == 0 && (in_use.ss_flags & SS_DISABLE) != 0)
        (void)sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (int i = 0; i < COUNT_OF(noted); i++)
        handle(noted[i], note_signal);
    for (int i = 0; i < COUNT_OF(crashes); i++)
        handle(crashes[i], crash);
    /* A telemetry file that fails is reported as an error, after the terminal is restored. */
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
    return wake_pipe[0];
}

bool signals_pending(void)
{
    return pending != 0;
}

Signals signals_take(void)
{
    Signals signals = {0};
    pending = 0;
    for (char number = 0; read(wake_pipe[0], &number, 1) == 1;) {
        if (number == SIGTSTP)
            signals.suspend = true;
        else if (number == SIGCONT)
            signals.resumed = true;
        else if (number == SIGWINCH)
            signals.resized = true;
        else
            signals.fatal = (unsigned char)number;
    }
    return signals;
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL);
    (void)kill(0, SIGTSTP);
    handle(SIGTSTP, note_signal);
}

void signals_die(int number)
{
    handle(number, SIG_DFL);
    sigset_t only;
    (void)sigemptyset(&only);
    (void)sigaddset(&only, number);
    (void)sigprocmask(SIG_UNBLOCK, &only, NULL);
    (void)raise(number);
}
