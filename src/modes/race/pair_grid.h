/* What two players are shown until both are ready: the keys of each, and why one has the mouse. */
#ifndef HAIRPIN_MODES_RACE_PAIR_GRID_H
#define HAIRPIN_MODES_RACE_PAIR_GRID_H

#include "app/app.h"
#include "view/scenes/pair_scene.h"

void pair_grid_draw(const Pair *pair, const App *app, Canvas *canvas, const PairLayout *layout,
                    const RaceView race_views[SEAT_COUNT]);

#endif
