#include "view/scenes/race_scene.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/chase/chase_view.h"
#include "view/flight/flight_view.h"
#include "view/overhead/overhead_view.h"

static const ViewKind *const VIEWS[RACE_SCENE_VIEWS_MAX] = {&overhead_view, &chase_view,
                                                            &flight_view};

/* The one that shows a viewpoint, or else the first. */
static View *view_from(const RaceScene *scene, Viewpoint viewpoint)
{
    for (int i = 0; i < scene->view_count; i++)
        if ((scene->views[i]->kind->viewpoints >> viewpoint & 1) != 0)
            return scene->views[i];
    return scene->views[0];
}

static void open_views(RaceScene *scene, const Track *track)
{
    for (int i = 0; i < COUNT_OF(VIEWS); i++) {
        if (!VIEWS[i]->suits(track))
            continue;
        View *const view = memory_new(1, VIEWS[i]->size);
        view->kind = VIEWS[i];
        scene->views[scene->view_count++] = view;
    }
}

void race_scene_start(RaceScene *scene, const Race *race, int player)
{
    if (scene->view_count == 0)
        open_views(scene, race->track);
    scene->hud = (Hud){0};
    for (int i = 0; i < scene->view_count; i++)
        scene->views[i]->kind->start(scene->views[i], race, player);
}

void race_scene_step(RaceScene *scene, const Race *race, const RaceEvents *events, int player)
{
    for (int i = 0; i < scene->view_count; i++)
        scene->views[i]->kind->step(scene->views[i], race, events, player);
    hud_step(&scene->hud, race, events, player);
}

void race_scene_zoom(RaceScene *scene, int notches_in)
{
    for (int i = 0; i < scene->view_count; i++)
        if (scene->views[i]->kind->zoom != NULL)
            scene->views[i]->kind->zoom(scene->views[i], notches_in);
}

Camera race_scene_camera(const RaceScene *scene, Viewpoint viewpoint, const Track *track,
                         Rect viewport, Look look)
{
    const View *const view = view_from(scene, viewpoint);
    return view->kind->camera != NULL ? view->kind->camera(view, track, bar_between(viewport), look)
                                      : (Camera){0};
}

void race_scene_draw_world(const RaceScene *scene, Canvas *canvas, Rect area,
                           const RaceView *race_view)
{
    View *const view = view_from(scene, race_view->viewing.viewpoint);
    view->kind->draw_world(view, canvas, area, race_view);
}

Sightlines race_scene_draw_guides(const RaceScene *scene, Canvas *canvas, Rect area,
                                  const RaceView *race_view)
{
    View *const view = view_from(scene, race_view->viewing.viewpoint);
    return view->kind->draw_guides(view, canvas, area, race_view);
}

void race_scene_draw(const RaceScene *scene, Canvas *canvas, Rect viewport,
                     const RaceView *race_view)
{
    const Rect area = bar_between(viewport);
    const Rect clip = canvas->clip;
    canvas->clip = viewport;
    race_scene_draw_world(scene, canvas, area, race_view);
    const Sightlines sight = race_scene_draw_guides(scene, canvas, area, race_view);
    format_hud_draw(&scene->hud.format, canvas, area, race_view);
    if (!race_view->covered)
        hud_draw_messages(&scene->hud, canvas, area, race_view, sight);
    hud_draw_lines(canvas, viewport, race_view, sight);
    canvas->clip = clip;
}

void race_scene_free(RaceScene *scene)
{
    for (int i = 0; i < scene->view_count; i++) {
        scene->views[i]->kind->release(scene->views[i]);
        free(scene->views[i]);
    }
    *scene = (RaceScene){0};
}
