/* Time from the operating system. */
#ifndef HAIRPIN_OS_CLOCK_H
#define HAIRPIN_OS_CLOCK_H

#include <stdint.h>

/* Seconds on a clock that never goes back. It is safe in a signal handler. */
double clock_now(void);

/* A seed that differs from run to run. */
uint64_t clock_seed(void);

#endif
