/* A trial that starts again on the new track each time that its file is saved. */
#ifndef HAIRPIN_MODES_RACE_HOT_RELOAD_H
#define HAIRPIN_MODES_RACE_HOT_RELOAD_H

#include "app/app.h"
#include "modes/race/session.h"

/* Starts zeroed, and does nothing until it has a session. */
typedef struct {
    const Session *session; /* of the trial, which is the first screen */
    double next_look;
    uint64_t seen, loaded; /* the file's stamps */
    bool broken;           /* the last save could not be read, and the old track is still up */
    Error fault;
} Watch;

/* True if it has replaced every screen, and so has been freed itself. */
bool watch_step(Watch *watch, App *app);

/* The pause menu, which goes on watching. */
Screen *watch_pause(Watch *watch);

#endif
