/* Edits that change the shape of a plan. Each takes a copy from document_plan, whose `points` it
 * may replace. */
#ifndef HAIRPIN_EDITOR_EDITS_H
#define HAIRPIN_EDITOR_EDITS_H

#include "editor/things.h"
#include "track/track.h"

typedef enum {
    ADD_POINT,
    ADD_RAMP,
    ADD_JUMP, /* a ramp with a gap */
    ADD_BOOST,
    ADD_OIL,
    ADD_ICE,
    ADD_DIRT,
    ADD_ROCK,
    ADD_CUT,
    ADD_COUNT
} Addition;

const char *edits_addition_name(Addition addition);

/* Adds a point at a place, or anything else on the road nearest to it. Fails at a limit. */
bool edits_add(Plan *plan, Addition addition, Vec at, Thing *added, Error *error);

/* A ramp and the end of a short cut stay on the road. With `pull`, a point draws its neighbours
 * along, and the more of them the further it goes. */
void edits_move(Plan *plan, Thing thing, Vec by, bool pull);

/* Where the road cannot come near a point, because its corner is too sharp, adds a second point
 * after it to make a hairpin. A miss of up to `forgiven` metres is left as it is. */
void edits_blunt(Plan *plan, int point, double forgiven);

/* Whether a plan's points are so close together that moving one alone would make a kink. */
bool edits_need_pull(const Plan *plan);

/* Fails for one of the last three points. */
bool edits_delete(Plan *plan, Thing thing, Error *error);

/* Takes away the road and all that is on it, and makes the world flat. */
void edits_clear(Plan *plan);

/* Puts the finish line at a point. `track` is the plan laid out, or has no stations. */
void edits_start_at(Plan *plan, int point, const Track *track);

void edits_reverse(Plan *plan);

/* Scales the places, the corners' radii and the world. Widths stay. */
void edits_scale(Plan *plan, double factor);

/* Makes the world wrap just outside the road, or makes it flat. */
void edits_wrap(Plan *plan, bool wraps);

#endif
