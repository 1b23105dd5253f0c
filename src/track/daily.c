#include "track/daily.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { SECONDS_A_DAY = 86400, DAYS_A_YEAR = 365, FIRST_YEAR = 1970, LAST_YEAR = 9999 };

static bool is_leap(int year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

static int days_in(int year, int month)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && is_leap(year));
}

int daily_day_at(int64_t seconds)
{
    int64_t days = seconds > 0 ? seconds / SECONDS_A_DAY : 0;
    int year = FIRST_YEAR;
    int month = 1;
    for (; days >= DAYS_A_YEAR + is_leap(year) && year < LAST_YEAR; year++)
        days -= DAYS_A_YEAR + is_leap(year);
    while (days >= days_in(year, month) && year < LAST_YEAR) {
        days -= days_in(year, month);
        month++;
    }
    return year * 10000 + month * 100 + (int)(days % days_in(year, month)) + 1;
}

DailyName daily_name(int day)
{
    DailyName name;
    (void)snprintf(name.text, sizeof name.text, DAILY_TODAY "-%04d-%02d-%02d", day / 10000,
                   day / 100 % 100, day % 100);
    return name;
}

bool daily_day(const char *name, int *day)
{
    *day = 0;
    if (strlen(name) != strlen(daily_name(0).text))
        return false;
    for (const char *at = name + strlen(DAILY_TODAY); *at != '\0'; at++)
        if (*at >= '0' && *at <= '9' && *day < (LAST_YEAR + 1) * 1000)
            *day = *day * 10 + (*at - '0');
    const int month = *day / 100 % 100;
    return text_same(name, daily_name(*day).text) && *day / 10000 >= FIRST_YEAR && month >= 1 &&
           month <= 12 && *day % 100 >= 1 && *day % 100 <= days_in(*day / 10000, month);
}
