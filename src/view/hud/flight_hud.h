/* A plane's instruments and warnings. */
#ifndef HAIRPIN_VIEW_HUD_FLIGHT_HUD_H
#define HAIRPIN_VIEW_HUD_FLIGHT_HUD_H

#include "view/hud/notice.h"
#include "view/race_view.h"

/* `hints` may be NULL. */
void flight_hud_draw_line(Canvas *canvas, Rect line, const Body *body, Controls controls,
                          const Hint hints[]);

/* A crash, a stall, or what to do next on the ground. Its text is empty if all is well. */
Notice flight_hud_warning(const Body *body, bool wrecked, Tuning tuning, Controls controls,
                          const Prompts *keys);

#endif
