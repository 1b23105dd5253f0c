/* What the title screen lays over a race: the logo and the menu, as large as the window allows. */
#ifndef HAIRPIN_VIEW_SCENES_TITLE_SCENE_H
#define HAIRPIN_VIEW_SCENES_TITLE_SCENE_H

#include "ui/panel.h"

/* Draws the logo along the top, or on one line if `small`. Returns the rows that it took. */
int title_scene_draw_logo(Canvas *canvas, bool small);

/* The part of an area that is left for the race. A small menu lies over it. */
Rect title_scene_race_area(Look look, Rect area, const Panel *menu);

/* Draws a menu at the left of an area. */
void title_scene_draw_menu(Canvas *canvas, Rect area, const Panel *menu);

#endif
