/* Two pictures of one moment of a race, by which a new player chooses a view. */
#ifndef HAIRPIN_MODES_CAREER_VIEW_CHOICE_SCREEN_H
#define HAIRPIN_MODES_CAREER_VIEW_CHOICE_SCREEN_H

#include "app/screen.h"

/* It saves the choice, and closes. Going back closes the game that is under it too. */
Screen *view_choice_screen(void);

#endif
