/* The whole picture of a race for one player: a view, with the HUD over it. */
#ifndef HAIRPIN_VIEW_SCENES_RACE_SCENE_H
#define HAIRPIN_VIEW_SCENES_RACE_SCENE_H

#include "view/hud/hud.h"
#include "view/view.h"

enum { RACE_SCENE_VIEWS_MAX = 3 };

/* Starts zeroed, and serves one track until it is freed. */
typedef struct {
    View *views[RACE_SCENE_VIEWS_MAX]; /* all that suit the track, which are all kept in step */
    int view_count;
    Hud hud;
} RaceScene;

/* Call at each start of a race. */
void race_scene_start(RaceScene *scene, const Race *race, int player);
/* Call after each step of the race. */
void race_scene_step(RaceScene *scene, const Race *race, const RaceEvents *events, int player);
void race_scene_zoom(RaceScene *scene, int notches_in);

/* The camera that race_scene_draw would use; zeroed if the mouse does not steer by it. */
Camera race_scene_camera(const RaceScene *scene, Viewpoint viewpoint, const Track *track,
                         Rect viewport, Look look);

/* The ground and the vehicles alone, in an area. */
void race_scene_draw_world(const RaceScene *scene, Canvas *canvas, Rect area,
                           const RaceView *race_view);
/* The map, names and pointers alone. */
Sightlines race_scene_draw_guides(const RaceScene *scene, Canvas *canvas, Rect area,
                                  const RaceView *race_view);
/* The world and all that is written over it. Nothing outside the viewport is touched. */
void race_scene_draw(const RaceScene *scene, Canvas *canvas, Rect viewport,
                     const RaceView *race_view);

void race_scene_free(RaceScene *scene);

#endif
