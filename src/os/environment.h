/* The process's environment. */
#ifndef HAIRPIN_OS_ENVIRONMENT_H
#define HAIRPIN_OS_ENVIRONMENT_H

#include <stdlib.h>

/* An environment variable's value, or "" if it is not set. */
static inline const char *environment_get(const char *name)
{
    const char *const value = getenv(name);
    return value != NULL ? value : "";
}

#endif
