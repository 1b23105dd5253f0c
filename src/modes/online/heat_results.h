/* The results of a race against other people, as they come in and when they are final. */
#ifndef HAIRPIN_MODES_ONLINE_HEAT_RESULTS_H
#define HAIRPIN_MODES_ONLINE_HEAT_RESULTS_H

#include "net/client.h"
#include "ui/panel.h"

/* Gives each car the entrant whose colours it wears. A named bot has its own. People take those
 * that are left, in the same way on every screen, except that the player swaps with whoever has 0.
 */
void heat_results_pick_colours(const Lineup *lineup, int entrants[RACE_RACERS_MAX]);

/* `entrants` picks each car's colour. */
void heat_results_add(Panel *panel, const Canvas *canvas, const Client *client,
                      const int entrants[]);

/* The race's name, with its place in any cup. */
Label heat_results_title(const Client *client);

/* The standings of a cup. */
void heat_results_add_cup(Panel *panel, const Canvas *canvas, const Client *client, int rows);

/* The podium, once a cup is over. */
void heat_results_draw_podium(Canvas *canvas, Rect area, const Client *client,
                              const int entrants[]);

static inline bool heat_results_end_cup(const Client *client)
{
    return client->cup.count > 0 && client->lineup.programme.cup != NO_CHOICE &&
           client->lineup.programme.cup_race == BUILTIN_CUP_RACES - 1;
}

#endif
