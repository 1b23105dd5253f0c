/* What is written over a time trial in place of positions: splits, the gap and the medals. */
#ifndef HAIRPIN_VIEW_HUD_TRIAL_HUD_H
#define HAIRPIN_VIEW_HUD_TRIAL_HUD_H

#include "view/hud/hud.h"

Ink trial_hud_medal_ink(Medal medal);

/* For news of a sector or a lap. */
Notice trial_hud_notice(const Trial *trial, TrialNews news);

/* The canvas's first row. */
void trial_hud_draw_line(Canvas *canvas, const RaceView *race_view);

#endif
