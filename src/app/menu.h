/* Moving about in a menu or a list. */
#ifndef HAIRPIN_APP_MENU_H
#define HAIRPIN_APP_MENU_H

#include "input/bindings.h"
#include "ui/panel.h"

/* Moves a menu's choice for up and down, round its ends. */
int menu_move(int chosen, int count, MenuAction action);
/* 1 for right, -1 for left, and 0 for any other. */
int menu_way(MenuAction action);
/* Changes a value for left and right, round its ends. */
int menu_turn(int value, int count, MenuAction action);
/* Whether an action leaves a menu that has no other use for it. */
bool menu_goes_back(MenuAction action);

bool menu_is_click(Pointer pointer);
/* MENU_UP or MENU_DOWN for the wheel, MENU_BACK for the right button, and otherwise MENU_NONE. */
MenuAction menu_pointer_action(Pointer pointer);

/* The first row to show of a list that does not fit, to have its choice near the middle. */
int menu_first_shown(int chosen, int count, int shown);
/* The same, and it marks the panel as going on above or below. */
int menu_window(Panel *panel, int chosen, int count, int shown);

#endif
