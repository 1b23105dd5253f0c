/* A trial's part in the host's leaderboards: its laps go there, the people just above the player
 * drive along as ghosts, and the player is shown where they stand. */
#ifndef HAIRPIN_MODES_RACE_TRIAL_BOARD_H
#define HAIRPIN_MODES_RACE_TRIAL_BOARD_H

#include "modes/race/lap_post.h"
#include "modes/race/session.h"
#include "ui/panel.h"

/* Zeroed, it is for a trial that has no board. */
typedef struct {
    bool has_board;
    bool sends, takes_rivals;
    Rivals rivals;    /* whose ghosts the trial has */
    int place_before; /* when this run began; -1 until that is known */
} TrialBoard;

/* `choice` has the list and the place of a rival whom the player has chosen, or is zeroed. */
TrialBoard trial_board_open(App *app, const Session *session, BoardAsk choice, bool sends,
                            bool takes_rivals);

/* Call at each start but the first. */
void trial_board_restart(TrialBoard *board);

/* Call after each step. */
void trial_board_step(TrialBoard *board, App *app, Session *session, TrialNews news);

/* The rivals by name, in their ghosts' colours and with the gap to each, in the top right corner.
 */
void trial_board_draw(const TrialBoard *board, const App *app, Canvas *canvas, Rect area,
                      const RaceView *race_view);

/* For the results: the player's place, or why the lap has none. */
void trial_board_add_rows(const TrialBoard *board, const App *app, Panel *panel);

#endif
