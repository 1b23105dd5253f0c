/* Tracks described in print. */
#ifndef HAIRPIN_CLI_TRACK_REPORT_H
#define HAIRPIN_CLI_TRACK_REPORT_H

#include <stdio.h>

#include "workshop/inspect.h"

/* One line: its name, its length and how many corners or rings it has. */
void track_report_summary(FILE *out, const Track *track);

void track_report_lap(FILE *out, const Vehicle *vehicle, TestLap lap);

/* For a track that the autopilot gets round. */
void track_report_medals(FILE *out, const Track *track, const Vehicle *vehicle);

/* A map, in Unicode if the locale has it, and a table of the corners. */
void track_report_show(FILE *out, const Track *track);

#endif
