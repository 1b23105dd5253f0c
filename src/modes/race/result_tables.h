/* The tables of times that the results and the pickers show. */
#ifndef HAIRPIN_MODES_RACE_RESULT_TABLES_H
#define HAIRPIN_MODES_RACE_RESULT_TABLES_H

#include "modes/race/session.h"
#include "race/cup.h"
#include "ui/panel.h"

enum { RESULT_TABLES_ROOMY_ROWS = 20 };

/* The winner's time or the gap to it; or the lap, until the results are final. A format with a
 * score has that instead. */
Label result_tables_result(const Race *race, const Racer *racer, bool final);
/* What stands over the column of results. */
const char *result_tables_heading(RaceFormat format);

Label result_tables_best_lap(const Racer *racer);

/* Where the clock stopped a racer; empty if it did not. */
Label result_tables_why_out(const Race *race, const Racer *racer);

/* What the score counts, for a format in which the race does not show that. */
void result_tables_add_scoring(Panel *panel, const Canvas *canvas, const Race *race);

/* `cup` is NULL, or one in which this race has been scored. `livery` is the number of the player's
 * own. */
void result_tables_add_race(Panel *panel, const Canvas *canvas, const Session *session,
                            const Cup *cup, int livery);

/* Which of two players was ahead, and the tally once they have raced again. */
void result_tables_add_duel(Panel *panel, const Canvas *canvas, const Session *session, int livery);

/* The laps of a trial with their sectors, and what they won over the best that was held before. */
void result_tables_add_trial(Panel *panel, const Canvas *canvas, const Session *session,
                             int best_before, bool autopilot);

/* The player's best lap, and the times that win each medal. */
void result_tables_add_medals(Panel *panel, const Trial *trial);

#endif
