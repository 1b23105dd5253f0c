/* What the title screen lays over a race: the logo and the menu, as large as the window allows. */
#ifndef HAIRPIN_VIEW_SCENES_TITLE_SCENE_H
#define HAIRPIN_VIEW_SCENES_TITLE_SCENE_H

#include "gfx/canvas.h"

enum { TITLE_ITEMS_MAX = 10 };

typedef struct {
    const char *label, *about;
    bool is_group;
} TitleItem;

typedef struct {
    TitleItem items[TITLE_ITEMS_MAX];
    int count;
    int chosen; /* or -1 */
} TitleList;

typedef struct {
    TitleList rows;
    TitleList entries; /* of the chosen row, beside it; none unless it is a group */
} TitleMenu;

/* The indices of what is in a cell. Each is -1 if none is there. */
typedef struct {
    int row, entry;
} TitleHit;

/* Draws the logo along the top, or on one line if `small`. Returns the rows that it took. */
int title_scene_draw_logo(Canvas *canvas, bool small);

/* The part of the canvas that is left for the race. A small menu lies over it. */
Rect title_scene_race_area(const Canvas *canvas, const TitleMenu *menu);

/* Draws the menu at the left, under the large logo. */
void title_scene_draw_menu(Canvas *canvas, const TitleMenu *menu);

/* Only the canvas's size and look are used. */
TitleHit title_scene_hit(const Canvas *canvas, const TitleMenu *menu, int x, int y);

#endif
