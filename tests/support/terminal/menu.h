/* The way through the title's menu of a game in a terminal.
 */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_MENU_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_MENU_H

#include "support/terminal/pty_harness.h"

#define MENU_KEY_PAUSE "p"
#define MENU_KEY_UP "k"
#define MENU_KEY_SELECT "\r"

/* Waits for a menu that has just opened, and returns the keys that select an item of it. */
const char *menu_keys(PtyHarness *pty, const char *item);

#endif
