/* The camera behind a vehicle on the ground. It stays level, and looks up or down by shifting the
 * picture, so that the horizon is a row and uprights stay upright. */
#ifndef HAIRPIN_VIEW_CHASE_CHASE_CAMERA_H
#define HAIRPIN_VIEW_CHASE_CHASE_CAMERA_H

#include "gfx/raster.h"
#include "track/track.h"
#include "view/camera.h"

/* A value that comes to its target smoothly, and never overshoots it. */
typedef struct {
    double value, rate;
} Eased;

/* Starts zeroed. */
typedef struct {
    bool placed;
    Vec3 subject;   /* where the vehicle was at the last step */
    Eased glide[3]; /* from the vehicle to what is watched, which a rescue leaves behind */
    double base;    /* the height that is watched, which lags in a jump */
    Eased yaw;      /* degrees; never wrapped */
    Eased slope;    /* of the road, the way that the camera looks */
    Eased duck;     /* 1 under a bridge */
    Eased rush;     /* 1 in a boost */
    double boom;    /* the share of its usual distance that there is room for */
    double shake;   /* 1 just after the hardest hit */
    int steps;
    bool sunk; /* the vehicle is down a gap */
    Vec3 eye;
} ChaseCamera;

typedef struct {
    const Body *body;
    Torus world;
    const Track *track; /* NULL in a world with nothing for the camera to hit */
    bool boosting;
    bool rescued; /* in this step */
    bool hovers;  /* it is steered by thrust, so where it points matters more than where it goes */
    int steps;    /* since the camera last saw it */
} Quarry;

void chase_camera_step(ChaseCamera *camera, const Quarry *quarry);

/* `strength` is the speed of a hit or a landing. */
void chase_camera_jolt(ChaseCamera *camera, double strength);

/* With `calm` it does not shake. */
Lens chase_camera_lens(const ChaseCamera *camera, Rect area, Look look, bool calm);

/* Says where the mouse points. */
Camera chase_camera_for_mouse(const ChaseCamera *camera, Rect area, Look look);

/* A level lens that looks along a way on the map. */
Lens chase_camera_level_lens(Vec3 eye, Vec way);

#endif
