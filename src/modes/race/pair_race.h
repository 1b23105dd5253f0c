/* What a race's screen does otherwise when two players drive. */
#ifndef HAIRPIN_MODES_RACE_PAIR_RACE_H
#define HAIRPIN_MODES_RACE_PAIR_RACE_H

#include "app/app.h"
#include "modes/race/session.h"
#include "view/scenes/pair_scene.h"

/* Starts zeroed, but for the pair. */
typedef struct {
    Pair pair;
    PairLayout layout;
    Controls controls[SEAT_COUNT];
    bool autopilot;
} PairRace;

/* Whether it stands still until both players are ready. */
bool pair_race_waits(const PairRace *self, const Session *session);

/* Takes a step, unless it waits. True once neither player has any more driving to do. */
bool pair_race_step(PairRace *self, App *app, Session *session);

/* True if the action was for the grid. */
bool pair_race_act(const PairRace *self, App *app, const Session *session, Action action);

void pair_race_update(PairRace *self, const App *app, const Session *session);
void pair_race_draw(const PairRace *self, const App *app, Canvas *canvas, const Session *session,
                    bool covered);

#endif
