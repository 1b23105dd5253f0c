/* The times that win medals, from laps that the autopilot drives. */
#ifndef HAIRPIN_WORKSHOP_MEDALS_H
#define HAIRPIN_WORKSHOP_MEDALS_H

#include "replay/trial.h"

/* The autopilot's best trial lap in milliseconds, or 0 if it cannot get round. */
int medals_par(const Track *track, const Vehicle *vehicle, int rules);

/* The medals for a lap that is driven under some rules; race_spec_rules gives today's. Rules 1 have
 * no author medal, and unknown rules have none at all. */
Medals medals_for(const Track *track, const Vehicle *vehicle, int rules);

#endif
