/* What is written over a time trial in place of positions: splits, the gap and the medals. */
#ifndef HAIRPIN_VIEW_HUD_TRIAL_HUD_H
#define HAIRPIN_VIEW_HUD_TRIAL_HUD_H

#include "view/hud/notice.h"
#include "view/race_view.h"

Ink trial_hud_medal_ink(Medal medal);

/* For news of a sector or a lap. */
Notice trial_hud_notice(const Trial *trial, TrialNews news);

void trial_hud_draw_line(Canvas *canvas, Rect line, const RaceView *race_view);

#endif
