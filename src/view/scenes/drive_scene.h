/* The picture of free drive: the whole wrapping world, one vehicle and its trail, and the
 * playground if it is on. */
#ifndef HAIRPIN_VIEW_SCENES_DRIVE_SCENE_H
#define HAIRPIN_VIEW_SCENES_DRIVE_SCENE_H

#include "physics/vehicle.h"
#include "ui/bar.h"
#include "view/overhead/traces.h"
#include "view/palette.h"
#include "view/playground/score_hud.h"
#include "view/playground/site_chase.h"
#include "view/playground/site_floor.h"
#include "view/viewing.h"

typedef struct {
    const Vehicle *vehicle;
    const Body *body;
    const Conditions *conditions;
    const Trail *trail;
    const Traces *traces;
    Controls controls;
    bool latched;
    const Hint *switches; /* the keys that change what is driven, for the top line */
    const Hint *hints;
    DareKeys keys;
    Viewing viewing;
    SiteChase *chase;
    const Playground *playground; /* NULL in the bare world, which needs none of the rest */
    SiteFloor *floor;
    const ScoreHud *score_hud;
} DriveScene;

/* The camera that is used on a canvas of this size. */
Camera drive_scene_camera(Rect whole, Look look, Torus world);

void drive_scene_draw(Canvas *canvas, const DriveScene *scene);

/* Its parts, for a scene with two pucks. */
Camera drive_scene_draw_floor(Canvas *canvas, Torus world);
void drive_scene_draw_vehicle(Canvas *canvas, const Camera *camera, const Vehicle *vehicle,
                              const Body *body, const Trail *trail, int entrant);

/* A line to where a body's velocity would take it in a time. */
void drive_scene_draw_launch(Canvas *canvas, const Camera *camera, const Body *body, double time);

#endif
