/* A race for two at one terminal: one picture where that shows the whole world, and else a half of
 * the window each. */
#ifndef HAIRPIN_VIEW_SCENES_PAIR_SCENE_H
#define HAIRPIN_VIEW_SCENES_PAIR_SCENE_H

#include "view/scenes/race_scene.h"

/* The least window in which a half shows about as much of the road as one player's does. */
enum { PAIR_SCENE_COLUMNS = 80, PAIR_SCENE_ROWS = 23 };

typedef struct {
    Rect window;
    Rect halves[RACE_PLAYERS_MAX]; /* of one size; each has a player's status lines */
    bool shared;
} PairLayout;

/* `scene` is either player's. */
PairLayout pair_scene_layout(const RaceScene *scene, Viewpoint viewpoint, const Track *track,
                             Rect window, Look look);

/* What a player's camera looks through. */
static inline Rect pair_scene_viewport(const PairLayout *layout, int player)
{
    return layout->shared ? layout->window : layout->halves[player];
}

void pair_scene_draw(const RaceScene *const scenes[RACE_PLAYERS_MAX], Canvas *canvas,
                     const PairLayout *layout, const RaceView race_views[RACE_PLAYERS_MAX]);

#endif
