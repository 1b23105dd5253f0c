/* What the HUD says of items: the one that is held, warnings, and hits. */
#ifndef HAIRPIN_VIEW_HUD_ITEM_HUD_H
#define HAIRPIN_VIEW_HUD_ITEM_HUD_H

#include "view/hud/notice.h"
#include "view/race_view.h"

/* Adds the item that the player holds, with its key and its use, to a line of `width` columns. */
void item_hud_add_held(Bar *bar, int need, int width, const RaceView *race_view);

/* Where the line is too narrow for the item's use, that goes in the last row of the area above. */
void item_hud_draw_caption(Canvas *canvas, Rect area, const RaceView *race_view);

/* A warning with its counter, or a blow just taken. It has no steps left if there is none. */
Notice item_hud_alarm(const RaceView *race_view);

/* The same for what matters less: an escape, or how the player's own item did. */
Notice item_hud_news(const RaceView *race_view);

#endif
