/* The results of a race against other people, as they come in and when they are final. */
#ifndef HAIRPIN_MODES_ONLINE_HEAT_RESULTS_H
#define HAIRPIN_MODES_ONLINE_HEAT_RESULTS_H

#include "net/client.h"
#include "ui/panel.h"

/* `entrants` picks each car's colour. */
void heat_results_add(Panel *panel, const Canvas *canvas, const Client *client,
                      const int entrants[]);

#endif
