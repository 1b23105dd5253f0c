/* Playing a round of golf. It steps only while a puck rolls or a key is held. */
#ifndef HAIRPIN_MODES_GOLF_GOLF_SCREEN_H
#define HAIRPIN_MODES_GOLF_GOLF_SCREEN_H

#include "app/screen.h"
#include "cli/race_setup.h"
#include "golf/golf_round.h"

typedef struct {
    RunOptions run;
    int players;             /* 0 is 1 */
    const char *course_path; /* NULL unless the course is a file; it must outlast the screen */
} GolfSetup;

/* Takes over the course, and a round to play against as a ghost unless that is NULL. */
Screen *golf_screen(App *app, GolfSetup setup, GolfCourse *course, GolfLog *rival);

#endif
