#include "os/clock.h"

#include <time.h>
#include <unistd.h>

double clock_now(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint64_t clock_seed(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 32 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 16;
}

int64_t clock_wall(void)
{
    return (int64_t)time(NULL);
}

Date clock_date(int64_t seconds, bool with_time)
{
    const time_t when = (time_t)seconds;
    struct tm parts;
    Date date = {""};
    tzset();
    if (localtime_r(&when, &parts) != NULL)
        (void)strftime(date.text, sizeof date.text, with_time ? "%Y-%m-%d-%H%M%S" : "%Y-%m-%d",
                       &parts);
    return date;
}
