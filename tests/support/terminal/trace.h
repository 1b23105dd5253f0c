/* Reading the game's telemetry, while it is being written or afterwards. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_TRACE_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_TRACE_H

typedef struct {
    double tick, time, throttle, brake, steer, x, y, heading, speed, lap;
} TraceRow;

/* A file to give to --telemetry, and to read once the game has ended. */
const char *trace_file(void);

/* A path to give instead, to see each row as it is written: a pseudo-terminal, which stdio buffers
 * by the line. It holds few rows, so AWAIT keeps reading it. Either call forgets earlier rows. */
const char *trace_live(void);

/* How many whole rows there are by now. */
int trace_count(void);

/* A row that trace_count has counted, from 0. */
TraceRow trace_row(int index);

/* The newest row; all zero while there is none. */
TraceRow trace_last(void);

/* Checks that there is a row for every step from the first, and that the last is whole. */
void trace_expect_complete(void);

#endif
