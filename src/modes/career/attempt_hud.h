/* What the career writes over a race: its stars as they are won and lost, and the goal to go for.
 */
#ifndef HAIRPIN_MODES_CAREER_ATTEMPT_HUD_H
#define HAIRPIN_MODES_CAREER_ATTEMPT_HUD_H

#include "modes/career/attempt.h"

/* Draws the race as well. */
void attempt_hud_draw(const Attempt *attempt, Canvas *canvas, Rect viewport, const Session *session,
                      RaceView race_view);

#endif
