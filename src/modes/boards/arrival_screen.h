/* What a player is told on arriving: the host's greeting, who is on, how today's track stands, and
 * who has beaten their times since their last visit. */
#ifndef HAIRPIN_MODES_BOARDS_ARRIVAL_SCREEN_H
#define HAIRPIN_MODES_BOARDS_ARRIVAL_SCREEN_H

#include "app/app.h"
#include "cli/arguments.h"
#include "net/client.h"

/* Pushes the screen, which counts as a visit; and from then on the player's trials go to the
 * leaderboards. The caller keeps pumping the client, which must outlast the screen, as must the
 * arguments. The screen may be popped at any time. */
void arrival_screen_open(App *app, const Arguments *arguments, Client *client);

#endif
