/* What is written over a flight: the instruments, the way to the next ring, and warnings. */
#ifndef HAIRPIN_VIEW_CHASE_FLIGHT_HUD_H
#define HAIRPIN_VIEW_CHASE_FLIGHT_HUD_H

#include "view/chase/flight_scene.h"
#include "view/hud/hud.h"

/* The canvas's last row. `hints` may be NULL. */
void flight_hud_draw_line(Canvas *canvas, const Body *body, Controls controls, const Hint hints[]);

/* Over the next ring, or at the edge of the area on the side where it is. */
void flight_hud_draw_pointer(const FlightScene *scene, Canvas *canvas, Rect area,
                             const FlightView *view);

/* A crash, a stall, or what to do next on the ground. Its text is empty if all is well. */
Notice flight_hud_warning(const FlightView *view, Tuning tuning, Controls controls,
                          const Prompts *keys);

#endif
