/* The world from a camera that chases a plane. */
#ifndef HAIRPIN_VIEW_FLIGHT_FLIGHT_SCENE_H
#define HAIRPIN_VIEW_FLIGHT_FLIGHT_SCENE_H

#include "gfx/raster.h"
#include "replay/trial.h"
#include "view/flight/smoke.h"

enum { FLIGHT_NO_RINGS = -1 };

/* Starts zeroed. */
typedef struct {
    Vec3 nose, up; /* the plane's, smoothed; angles would flip at the top of a loop */
    Vec3 last_place;
    int zoom; /* notches out from the usual distance */
    Smoke smoke;
    int burst_gate, burst_steps; /* the ring last passed, and how long its burst has left */
    Raster raster;               /* as last drawn */
} FlightScene;

typedef struct {
    const Track *track;
    const Body *body;
    int next_gate, last_gate; /* the rings to show, or FLIGHT_NO_RINGS */
    double wreck_age;         /* from 0 to 1 after a crash; 0 while it flies */
    const Trial *trial;       /* for its ghosts; may be NULL */
    int lap_time;
} FlightSubject;

void flight_scene_start(FlightScene *scene, const Body *body);

/* Call after each step. */
void flight_scene_step(FlightScene *scene, const Body *body, Torus world);

/* Call when the plane has gone through a ring. */
void flight_scene_pass_ring(FlightScene *scene, int gate);

void flight_scene_zoom(FlightScene *scene, int notches_in);
void flight_scene_draw(FlightScene *scene, Canvas *canvas, Rect area, const FlightSubject *subject);
void flight_scene_free(FlightScene *scene);

#endif
