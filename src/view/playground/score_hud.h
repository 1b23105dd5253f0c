/* What is written over the playground: the chain, each feat where it was done, and the next dare.
 */
#ifndef HAIRPIN_VIEW_PLAYGROUND_SCORE_HUD_H
#define HAIRPIN_VIEW_PLAYGROUND_SCORE_HUD_H

#include "playground/playground.h"
#include "view/camera.h"
#include "view/hud/notice.h"

/* Starts zeroed. */
typedef struct {
    Notice feat;
    Vec feat_at;
    Notice chain; /* how the last one ended */
    Dare dared;
    int dared_steps; /* left in which that shows as done */
} ScoreHud;

/* The names of the player's keys, for the dares. */
typedef struct {
    const char *drift, *boost;
} DareKeys;

/* Call after each step. */
void score_hud_step(ScoreHud *hud, const Playground *playground, const PlaygroundEvents *events,
                    const Body *body);

/* Draw these under the vehicle. They take the first and the last row of `area`. */
void score_hud_draw(const ScoreHud *hud, Canvas *canvas, Rect area, const Playground *playground,
                    DareKeys keys);
void score_hud_draw_feat(const ScoreHud *hud, Canvas *canvas, const Camera *camera);

#endif
