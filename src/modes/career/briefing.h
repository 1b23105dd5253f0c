/* What the map says of the chosen event: its track, its terms and its goals. */
#ifndef HAIRPIN_MODES_CAREER_BRIEFING_H
#define HAIRPIN_MODES_CAREER_BRIEFING_H

#include "career/career.h"
#include "gfx/canvas.h"
#include "modes/career/event_setup.h"

/* The rows that it takes in a window. */
int briefing_rows(Rect window);

void briefing_draw(const EventSetup *setup, const Career *career, Canvas *canvas, Rect area);

#endif
