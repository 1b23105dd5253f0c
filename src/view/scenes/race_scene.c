#include "view/scenes/race_scene.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/chase/flight_view.h"
#include "view/overhead/overhead_view.h"

/* A race is shown in the first of these that suits its track. */
static const ViewKind *const VIEWS[] = {&overhead_view, &flight_view};

static View *new_view(const Track *track)
{
    int index = 0;
    while (index + 1 < COUNT_OF(VIEWS) && !VIEWS[index]->suits(track))
        index++;
    View *const view = memory_new(1, VIEWS[index]->size);
    view->kind = VIEWS[index];
    return view;
}

void race_scene_start(RaceScene *scene, const Race *race, int player)
{
    if (scene->view == NULL)
        scene->view = new_view(race->track);
    scene->hud = (Hud){0};
    scene->view->kind->start(scene->view, race, player);
}

void race_scene_step(RaceScene *scene, const Race *race, const RaceEvents *events, int player)
{
    scene->view->kind->step(scene->view, race, events, player);
    hud_step(&scene->hud, race, events, player);
}

void race_scene_zoom(RaceScene *scene, int notches_in)
{
    if (scene->view->kind->zoom != NULL)
        scene->view->kind->zoom(scene->view, notches_in);
}

Camera race_scene_camera(const RaceScene *scene, const Track *track, Rect viewport, Look look)
{
    const ViewKind *const kind = scene->view->kind;
    return kind->camera != NULL ? kind->camera(scene->view, track, bar_between(viewport), look)
                                : (Camera){0};
}

void race_scene_draw_world(const RaceScene *scene, Canvas *canvas, Rect area,
                           const RaceView *race_view)
{
    scene->view->kind->draw_world(scene->view, canvas, area, race_view);
}

void race_scene_draw(const RaceScene *scene, Canvas *canvas, Rect viewport,
                     const RaceView *race_view)
{
    const Rect area = bar_between(viewport);
    const Rect clip = canvas->clip;
    canvas->clip = viewport;
    race_scene_draw_world(scene, canvas, area, race_view);
    const int player_row = scene->view->kind->draw_guides(scene->view, canvas, area, race_view);
    if (!race_view->covered)
        hud_draw_messages(&scene->hud, canvas, area, race_view, player_row);
    hud_draw_lines(canvas, viewport, race_view);
    canvas->clip = clip;
}

void race_scene_free(RaceScene *scene)
{
    if (scene->view != NULL)
        scene->view->kind->release(scene->view);
    free(scene->view);
    *scene = (RaceScene){0};
}
