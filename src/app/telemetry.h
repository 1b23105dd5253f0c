/* The player's CSV, a row for each step. With no path it writes nothing. */
#ifndef HAIRPIN_APP_TELEMETRY_H
#define HAIRPIN_APP_TELEMETRY_H

#include <stdio.h>

#include "base/error.h"
#include "race/race.h"

/* Starts zeroed. */
typedef struct {
    const char *path;
    FILE *file;
    int failure; /* the first errno */
} Telemetry;

typedef struct {
    int tick;
    double time;
    Controls controls;
    const Body *body;
    int lap;
} TelemetryRow;

bool telemetry_open(Telemetry *telemetry, const char *path, Error *error);
void telemetry_write(Telemetry *telemetry, TelemetryRow row);

/* Call after each step of a race. The countdown has no rows. */
void telemetry_write_racer(Telemetry *telemetry, const Race *race, int index);

/* Fails if any row was lost. */
bool telemetry_close(Telemetry *telemetry, Error *error);

#endif
