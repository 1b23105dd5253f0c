#include "view/overhead/rails.h"

#include "base/trig.h"
#include "view/overhead/survey.h"

bool rails_reach_over(const Track *track, const Body *body)
{
    if (!track->relief)
        return false;
    const Vec reach = vec_scale(trig_direction(body_facing(body)), BODY_LENGTH);
    return ground_under_deck(track, vec_add(body->position, reach), body->elevation.height) ||
           ground_under_deck(track, vec_sub(body->position, reach), body->elevation.height);
}

static bool rail_above(const Track *track, Vec centre, Vec cell, double height)
{
    Survey survey;
    survey_start(&survey, track, centre, cell);
    const Ground seen = survey_at(&survey, centre).ground;
    return seen.station != NULL && seen.station->bridge && seen.wall >= 0 &&
           seen.level > height + GROUND_STEP;
}

static void put_back(Canvas *canvas, const Backdrop *backdrop, const Track *track, int x, int y,
                     double height)
{
    const Camera *const camera = &backdrop->camera;
    Cell *const cell = canvas_at(canvas, x, y);
    if (cell == NULL)
        return;
    const int column = camera->column + x - camera->area.x;
    const int row = camera->row + y - camera->area.y;
    const Cell ground = backdrop_cell(backdrop, column, row);
    const Vec centre = camera_cell_middle(camera, x, y);
    if (!canvas_same(*cell, ground) && rail_above(track, centre, camera->cell, height))
        *cell = ground;
}

void rails_draw_over(Canvas *canvas, const Backdrop *backdrop, const Track *track, const Body *body)
{
    const Camera *const camera = &backdrop->camera;
    const int columns = 1 + round_int(BODY_LENGTH / camera->cell.x);
    const int rows = 1 + round_int(BODY_LENGTH / camera->cell.y);
    Vec places[CAMERA_COPIES_MAX];
    for (int copy = camera_project(camera, body->position, columns, places) - 1; copy >= 0; copy--)
        for (int y = -rows; y <= rows; y++)
            for (int x = -columns; x <= columns; x++)
                put_back(canvas, backdrop, track, floor_int(places[copy].x) + x,
                         floor_int(places[copy].y) + y, body->elevation.height);
}
