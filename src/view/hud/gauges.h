/* The player's place and boost meter, drawn large where the window has the room. */
#ifndef HAIRPIN_VIEW_HUD_GAUGES_H
#define HAIRPIN_VIEW_HUD_GAUGES_H

#include "view/race_view.h"

/* In the bottom left corner of an area. A slow link goes without them. Returns whether it drew
 * the meter. */
bool gauges_draw(Canvas *canvas, Rect area, const RaceView *race_view);

#endif
