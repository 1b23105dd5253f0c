#include "app/player_input.h"

#include "base/trig.h"

static const double POINTER_DEAD_COLUMNS = 2; /* a pointer on the vehicle has no direction */

static double pointer_turn(const Pad *pad, const Camera *camera, const Body *body)
{
    Vec places[CAMERA_COPIES_MAX];
    const int count = camera->cell.x > 0 ? camera_project(camera, body->position, 2, places) : 0;
    Vec way = {DBL_MAX, 0};
    /* Of the vehicle's copies on a torus, the one nearest the middle is the one being watched. */
    double nearest = DBL_MAX;
    const Vec middle = {camera->area.x + camera->area.width / 2.0,
                        camera->area.y + camera->area.height / 2.0};
    for (int i = 0; i < count; i++) {
        const Vec at = vec_add(places[i], camera->slack);
        if (vec_length(vec_sub(at, middle)) < nearest) {
            nearest = vec_length(vec_sub(at, middle));
            way = (Vec){(pad->column + 0.5 - at.x) * camera->cell.x,
                        (pad->row + 0.5 - at.y) * camera->cell.y};
        }
    }
    if (count == 0 || vec_length(way) < POINTER_DEAD_COLUMNS * camera->cell.x)
        return 0;
    return trig_turn(trig_direction(body->heading), way);
}

Controls hands_controls(App *app, const Camera *camera, const Body *body, Situation situation)
{
    const double turn = app->pad.pointing ? pointer_turn(&app->pad, camera, body) : 0;
    return pad_step(&app->pad, situation, turn, app->now);
}
