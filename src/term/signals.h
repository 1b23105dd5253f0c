/* Signals, turned into something the loop can poll for. A crash restores the terminal at once. */
#ifndef HAIRPIN_TERM_SIGNALS_H
#define HAIRPIN_TERM_SIGNALS_H

#include <stdbool.h>

typedef struct {
    int fatal; /* the signal that asked the program to end, or 0 */
    bool suspend, resumed, resized;
} Signals;

/* Returns a descriptor that is readable when a signal has come, or -1. */
int signals_watch(void);

/* Whether signals_take may have something. It makes no system call. */
bool signals_pending(void);

/* What has come since the last call. */
Signals signals_take(void);

/* Stops the program's process group, as Ctrl-Z does, and returns when it is continued. */
void signals_suspend(void);

/* Ends the program by a signal, so that its parent sees why. */
void signals_die(int number);

#endif
