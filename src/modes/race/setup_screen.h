/* The menus that lead to a race: a grid of tracks, and then the choices of how to race. */
#ifndef HAIRPIN_MODES_RACE_SETUP_SCREEN_H
#define HAIRPIN_MODES_RACE_SETUP_SCREEN_H

#include "app/screen.h"
#include "cli/arguments.h"
#include "cli/track_source.h"

/* What the player picked there. */
typedef struct {
    RaceChoices choices; /* with nothing left open but what the track settles */
    RunOptions run;
    Track *track; /* already reversed, and may be taken over; for a cup, its first */
    TrackSource source;
    int event; /* the index of the track, or of the cup */
} Picked;

typedef struct {
    const char *title;
    const char *asks; /* over the grid of tracks; cups have none */
    enum { SETUP_TRACKS, SETUP_AIR_COURSES, SETUP_CUPS } offers;
    int rivals; /* unless the player chooses; 0 for a mode that has none */
    Screen *(*start)(App *app, const Picked *picked);
} Setup;

/* `setup` must last as long as the app. Each Setup has choices of its own, which start as the
 * command line's and are remembered until the game ends. */
Screen *setup_screen(App *app, const Setup *setup, const Arguments *arguments);

/* A Setup's `start` that opens a time trial. */
Screen *setup_screen_start_trial(App *app, const Picked *picked);

#endif
