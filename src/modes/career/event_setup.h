/* From one of the career's events to a race. */
#ifndef HAIRPIN_MODES_CAREER_EVENT_SETUP_H
#define HAIRPIN_MODES_CAREER_EVENT_SETUP_H

#include "career/goals.h"

/* Each try at an event meets the same rivals, unless --seed gives another. */
enum { EVENT_SETUP_SEED = 1 };

/* Starts zeroed, and must not be moved. */
typedef struct {
    int index;
    const Event *event;
    Track track;
    RaceSpec spec;
    Targets targets;
} EventSetup;

/* The spec of an event on its track, which events_track gives. */
RaceSpec event_setup_spec(const Event *event, const Track *track, uint64_t seed);

/* Replaces what it held. The autopilot may have to drive the event first. */
void event_setup_load(EventSetup *setup, int index, uint64_t seed);
void event_setup_free(EventSetup *setup);

#endif
