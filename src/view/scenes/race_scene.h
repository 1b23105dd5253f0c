/* The whole picture of a race. */
#ifndef HAIRPIN_VIEW_SCENES_RACE_SCENE_H
#define HAIRPIN_VIEW_SCENES_RACE_SCENE_H

#include "view/chase/flight_scene.h"
#include "view/hud/hud.h"
#include "view/overhead/backdrop.h"
#include "view/overhead/effects.h"
#include "view/overhead/overview.h"

/* Starts zeroed, and serves one track until it is freed. */
typedef struct {
    Chase chase;
    Camera camera; /* as last drawn */
    Backdrop backdrop;
    Minimap minimap;
    Effects effects;
    Notice notice;
    int stuck_steps;    /* for which the player has got nowhere */
    FlightScene flight; /* in place of most of that, on an air course */
} RaceScene;

/* Call at each start of a race. */
void race_scene_start(RaceScene *scene, const Race *race, int player);

/* Call after each step of the race. */
void race_scene_step(RaceScene *scene, const Race *race, const RaceEvents *events, int player);

/* The ground and the vehicles alone, in an area. */
void race_scene_draw_world(RaceScene *scene, Canvas *canvas, Rect area, const RaceView *race_view);

/* The world and all that is written over it, on the whole canvas. */
void race_scene_draw(RaceScene *scene, Canvas *canvas, const RaceView *race_view);

void race_scene_free(RaceScene *scene);

#endif
