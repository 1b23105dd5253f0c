/* How a bot plays with items. It goes by the warnings that a player gets, heeds only some of
 * them, and has the player's controls. */
#ifndef HAIRPIN_BOT_ITEM_PLAY_H
#define HAIRPIN_BOT_ITEM_PLAY_H

#include "bot/line.h"
#include "race/race.h"

/* Where across the road to aim instead of `wish`, for a box or to dodge. `wits` is the share of
 * threats that the bot heeds. */
double item_play_lateral(const Race *race, int index, const Line *line, TrackPos wish, double wits);

/* The controls, with any tap that uses an item or counters one. */
Controls item_play_taps(const Race *race, int index, const Line *line, Controls controls,
                        double wits);

#endif
