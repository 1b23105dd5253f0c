/* The scratch folder as a place to run command lines in, and sample files to run them on. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_SAMPLES_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_SAMPLES_H

#include "support/terminal/pty_harness.h"

/* Makes it the current folder, and puts the game on PATH as hairpin. */
void samples_enter(void);

/* Runs a line of shell that must succeed, in which HAIRPIN_SOURCE is set. */
Outcome samples_run(const char *line);

/* Each of these writes its file there, and returns the path. */

/* straight.track: one straight lap round a small world, which needs only the throttle. */
const char *samples_straight(const char *name);

/* tiny.golf: one hole, which any six shots end. */
const char *samples_golf(const char *name, const char *hole);

/* An oval, with fractions in its numbers. */
const char *samples_csv(const char *file);

/* The same in GeoJSON, with a name in JSON's notation; NULL if the game was built without that. */
const char *samples_geojson(const char *file, const char *name);

/* Plays such a course to its end, which sets a record, and quits. */
void samples_play_golf(PtyHarness *pty);

#endif
