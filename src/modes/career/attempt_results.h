/* The results of an event: what was gained, and by how much each other star was missed. */
#ifndef HAIRPIN_MODES_CAREER_ATTEMPT_RESULTS_H
#define HAIRPIN_MODES_CAREER_ATTEMPT_RESULTS_H

#include "modes/career/attempt.h"

/* `replay_saved` is whether the player has saved the race's replay. */
void attempt_results_draw(const Attempt *attempt, const App *app, Canvas *canvas,
                          bool replay_saved);

#endif
