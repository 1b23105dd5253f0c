/* Time from the operating system. */
#ifndef HAIRPIN_OS_CLOCK_H
#define HAIRPIN_OS_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char text[32];
} Date;

/* Seconds on a clock that never goes back. It is safe in a signal handler. */
double clock_now(void);

/* A seed that differs from run to run. */
uint64_t clock_seed(void);

/* Seconds since 1970. */
int64_t clock_wall(void);

/* In local time: 2026-03-14, or with the time of day 2026-03-14-150926. */
Date clock_date(int64_t seconds, bool with_time);

#endif
