/* Driving a race, a time trial or an air race. */
#ifndef HAIRPIN_MODES_RACE_RACE_SCREEN_H
#define HAIRPIN_MODES_RACE_RACE_SCREEN_H

#include "cli/race_setup.h"
#include "cli/track_source.h"
#include "modes/race/results_screen.h"

/* All that a race's screen needs besides the RaceSpec. Zeroed, it is a single race that the player
 * drives. */
typedef struct {
    RunOptions run;
    Series series;
    TrackSource source;         /* if that is a file, a record is linked to it */
    bool hot_reload;            /* a trial starts again each time that the file is saved */
    RaceChoices reload_choices; /* the choices that it then starts with */
    bool keeps_no_record;       /* as on a track that has not been saved */
    BoardAsk rival_choice;      /* the list and the place of a trial's rival on its leaderboard */
} RacePlay;

/* Takes over the spec's track, and a ghost for a trial to race against unless that is NULL. */
Screen *race_screen(App *app, Track *track, RaceSpec spec, const RacePlay *play, Ghost *rival);

/* A trial that a menu offers with no further choices. */
Screen *race_screen_trial(App *app, Track *track, RaceChoices choices, RunOptions run,
                          Ghost *rival);

extern const Help race_help;

#endif
