/* The names of the daily tracks. A day is its date in UTC as one number: 20260314. */
#ifndef HAIRPIN_TRACK_DAILY_H
#define HAIRPIN_TRACK_DAILY_H

#include <stdbool.h>
#include <stdint.h>

#define DAILY_TODAY "daily"

typedef struct {
    char text[24];
} DailyName;

/* The day that a time falls in, from seconds since 1970. */
int daily_day_at(int64_t seconds);

/* A day's track name, such as "daily-2026-03-14". */
DailyName daily_name(int day);

/* Parses a daily track's name, in any letter case. False for any other name or an impossible
 * date. */
bool daily_day(const char *name, int *day);

#endif
