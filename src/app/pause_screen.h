/* The menu over a game that is being played. */
#ifndef HAIRPIN_APP_PAUSE_SCREEN_H
#define HAIRPIN_APP_PAUSE_SCREEN_H

#include "app/screen.h"

Screen *pause_screen(void);

/* What pause, help and quit do in the game that is on top, and view if its help lists that. Any
 * other action does nothing. */
void pause_screen_game_action(App *app, Action action);

#endif
