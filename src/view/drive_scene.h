/* The picture of free drive: the whole wrapping world, one vehicle and its trail. */
#ifndef HAIRPIN_VIEW_DRIVE_SCENE_H
#define HAIRPIN_VIEW_DRIVE_SCENE_H

#include "physics/vehicle.h"
#include "view/bar.h"
#include "view/trail.h"

typedef struct {
    const Vehicle *vehicle;
    const Body *body;
    const Conditions *conditions;
    const Trail *trail;
    Controls controls;
    bool latched;
    const Hint *switches; /* the keys that change what is driven, for the top line */
    const Hint *hints;
} DriveScene;

/* Returns the camera that it used. */
Camera drive_scene_draw(Canvas *canvas, const DriveScene *scene);

#endif
