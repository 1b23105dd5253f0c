/* Running a server by the clock, until a signal ends it. */
#ifndef HAIRPIN_SERVER_SERVE_H
#define HAIRPIN_SERVER_SERVE_H

#include "server/server.h"

enum { SERVE_EMPTY_SECONDS = 2 };

typedef struct {
    long steps;
    long late;    /* steps begun when the next was already due; they are caught up */
    long missed;  /* steps given up after a stall, for which the races stood still */
    double worst; /* the longest that a step was overdue, in seconds */
} ServeTally;

/* From now on SIGINT, SIGTERM and SIGHUP end serve_run, and not the program. */
void serve_catch_signals(void);

/* With `until_empty` it also ends once nobody has been there for SERVE_EMPTY_SECONDS. If a client
 * of another version comes, it starts the hairpin that is now installed, and ends when it has given
 * way to that and its races are over. */
ServeTally serve_run(Server *server, int steps_per_second, bool until_empty);

#endif
