/* A lesson's cues in words, with the player's own keys and way of holding them. */
#ifndef HAIRPIN_MODES_CAREER_PROMPTS_H
#define HAIRPIN_MODES_CAREER_PROMPTS_H

#include "app/player.h"
#include "career/coach.h"
#include "view/hud/notice.h"
#include "view/race_view.h"

/* With the default keys it fits the smallest window. It has no steps left if there is nothing to
 * say. `releases` is whether the terminal reports them. */
Notice prompts_for(Cue cue, const Player *player, bool releases, Viewpoint viewpoint);

#endif
