/* The menu of every mode, over a race between bots. */
#ifndef HAIRPIN_MODES_MENU_TITLE_SCREEN_H
#define HAIRPIN_MODES_MENU_TITLE_SCREEN_H

#include "cli/command.h"

/* The arguments must outlast it. Unless `entry` is NULL, that one is chosen and opened at once. */
Screen *title_screen(const Arguments *arguments, const Command *entry);

#endif
