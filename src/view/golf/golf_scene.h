/* The picture of a hole of golf: the whole of it on one screen. */
#ifndef HAIRPIN_VIEW_GOLF_GOLF_SCENE_H
#define HAIRPIN_VIEW_GOLF_GOLF_SCENE_H

#include "ui/panel.h"
#include "view/camera.h"
#include "view/golf/golf_view.h"

/* The ground is drawn once for each hole, size and look. Starts zeroed. */
typedef struct {
    Canvas ground;
    const GolfHole *hole;
} GolfScene;

/* The camera that is used on a canvas of this size. */
Camera golf_scene_camera(Rect whole, Look look);

/* All but the canvas's last row. */
void golf_scene_draw(GolfScene *scene, Canvas *canvas, const GolfView *view);

void golf_scene_free(GolfScene *scene);

#endif
