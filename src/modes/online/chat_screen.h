/* Typing a line of chat, and the keys that a room's screens have for chat. */
#ifndef HAIRPIN_MODES_ONLINE_CHAT_SCREEN_H
#define HAIRPIN_MODES_ONLINE_CHAT_SCREEN_H

#include "modes/online/online.h"

/* Opens the prompt, with the connection's draft in it. */
void chat_screen_open(Online *online, App *app);

/* For the `capture` of a screen that has chat. It acts on the keys for chat and mute, and returns
 * any other action for the screen to take, or ACTION_NONE. */
Action chat_screen_take_key(Online *online, App *app, Key key);

/* The same while the player drives, when there is no mute, and chat only on a key that does not
 * drive. False for a key that it leaves to the screen. */
bool chat_screen_take_driver_key(Online *online, App *app, Key key);

/* The hints for those keys. Each has a NULL key where it is of no use. */
Hint chat_screen_hint(const Online *online, const App *app);
Hint chat_screen_driver_hint(const Online *online, const App *app);
Hint chat_screen_mute_hint(const Online *online, const App *app);

#endif
