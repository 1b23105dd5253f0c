/* What is written over a race: the two status lines, the order, the countdown and notices. */
#ifndef HAIRPIN_VIEW_HUD_HUD_H
#define HAIRPIN_VIEW_HUD_HUD_H

#include "view/hud/format_hud.h"
#include "view/hud/notice.h"
#include "view/hud/track_map.h"
#include "view/race_view.h"

/* Starts zeroed. */
typedef struct {
    Notice notice;
    int stuck_steps; /* for which the player has got nowhere */
    FormatHud format;
} Hud;

/* Call after each step of the race. */
void hud_step(Hud *hud, const Race *race, const RaceEvents *events, int player);

/* The first and last rows of a viewport. */
void hud_draw_lines(Canvas *canvas, Rect viewport, const RaceView *race_view, Sightlines sight);

/* The map, the running order and the large gauges, as far as there is room. They keep to the left
 * edge, where the terminal can scroll past them cheaply. Returns whether it drew the meter. */
bool hud_draw_map(Minimap *minimap, Canvas *canvas, Rect area, const RaceView *race_view);

/* The countdown, a warning or the notice, in whichever half of an area the player is not. In a
 * large window a lesson's go near where the player looks. */
void hud_draw_messages(const Hud *hud, Canvas *canvas, Rect area, const RaceView *race_view,
                       Sightlines sight);

/* The countdown alone, which hud_draw_messages leaves out of a picture that two players share. */
void hud_draw_countdown(Canvas *canvas, Rect area, const Race *race, int player_row);

#endif
