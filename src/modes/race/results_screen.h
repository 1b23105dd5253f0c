/* The results, over a race's screen, to which it passes ACTION_SELECT and ACTION_RESTART. */
#ifndef HAIRPIN_MODES_RACE_RESULTS_SCREEN_H
#define HAIRPIN_MODES_RACE_RESULTS_SCREEN_H

#include "app/screen.h"
#include "modes/race/trial_board.h"
#include "race/cup.h"

/* For a race that leads on to something. Any function may be NULL. */
typedef struct {
    const char *onward; /* what the results call going on */
    const Cup *cup;     /* whose points the results show, once `score` has added them; or NULL */
    void *context;
    /* Gets the final places each time that the player takes the flag. */
    void (*score)(void *context, App *app, const Field *ending);
    /* Is called once the race's screen has closed. */
    void (*go_on)(void *context, App *app);
    /* Takes the place of quitting from the results. */
    void (*quit)(void *context, App *app);
    /* Is told of each start, and of each step that has been taken since. */
    void (*start)(void *context, App *app, const Session *session);
    void (*stepped)(void *context, App *app, Session *session);
    /* Is asked before each step that the player drives, and may change the controls. True holds the
     * race still. */
    bool (*waits)(void *context, Controls *controls);
    /* Is offered each key at the results. True takes it, and may have closed them. */
    bool (*choose)(void *context, App *app, MenuAction action);
    /* These take the place of race_scene_draw, and of the table of results. */
    void (*draw_race)(void *context, const App *app, Canvas *canvas, const Session *session,
                      RaceView race_view);
    void (*draw_results)(void *context, const App *app, Canvas *canvas, bool saved);
} Series;

/* `best_before` is a trial's best lap from before this run. The session, the series and the board
 * must outlast the screen. */
Screen *results_screen(const Session *session, const Series *series, const TrialBoard *board,
                       int best_before, bool autopilot);

#endif
