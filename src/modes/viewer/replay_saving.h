/* What every game does with the replay that it has just made. */
#ifndef HAIRPIN_MODES_VIEWER_REPLAY_SAVING_H
#define HAIRPIN_MODES_VIEWER_REPLAY_SAVING_H

#include "app/app.h"

/* Saves a replay in the player's replays folder, and says so. */
bool replay_saving_keep(App *app, const Buffer *replay, const char *stem);

/* For --record, if `path` is not NULL. A run that was given up never replaces a finished one. */
void replay_saving_record(App *app, const char *path, const Buffer *replay, bool finished);

#endif
