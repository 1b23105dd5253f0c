/* The host's leaderboards: today's, past days' winners, the ranking, and every track's. */
#ifndef HAIRPIN_MODES_BOARDS_LEADERBOARD_SCREEN_H
#define HAIRPIN_MODES_BOARDS_LEADERBOARD_SCREEN_H

#include "app/app.h"
#include "cli/arguments.h"
#include "net/client.h"

/* Opens at a board, on a connection that the caller keeps pumping. The arguments and the client
 * must outlast the screen. */
Screen *leaderboard_screen(const Arguments *arguments, Client *client, BoardId board);

/* Opens at today's board, with a connection of its own. NULL if no server can be reached. */
Screen *leaderboard_screen_dial(App *app, const Arguments *arguments, Error *error);

/* Opens a trial on a board's track, against the ghosts that are asked for. */
void leaderboard_screen_race(App *app, const Arguments *arguments, BoardAsk ask);

#endif
