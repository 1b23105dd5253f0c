#include "view/overhead/backdrop.h"

#include <stdlib.h>

#include "base/memory.h"
#include "view/overhead/linework.h"
#include "view/overhead/terrain.h"

/* The tolerances from which props have no shadows, and between which they thin out. */
static const double NO_SHADOWS = 40, PROPS_ALL = 170, PROPS_NONE = 300;

/* Cells keep the tolerance that they came into view with, since the terminal has them already.
 * Only a fall to less than this share of the coarsest is worth sending them again. */
static const double SHARPEN_SHARE = 0.25;

static bool still_fits(const Backdrop *backdrop, Look look, const Camera *camera)
{
    const Camera *const old = &backdrop->camera;
    return backdrop->cells != NULL && look_same(backdrop->look, look) &&
           look.tolerance >= SHARPEN_SHARE * backdrop->coarsest &&
           old->area.width == camera->area.width && old->area.height == camera->area.height &&
           old->cell.x == camera->cell.x && old->cell.y == camera->cell.y;
}

static Cell *ring_row(const Backdrop *backdrop, int row)
{
    const Rect area = backdrop->camera.area;
    return backdrop->cells + (size_t)modulo(row, area.height) * (size_t)area.width;
}

Cell backdrop_fit_cell(Land *land, Look look, Vec at)
{
    return (look.depth == DEPTH_NONE ? linework_cell : terrain_cell)(land, look, at);
}

static void paint(Backdrop *backdrop, Land *land, int row, int from, int to)
{
    const Look look = backdrop->look;
    const Vec size = backdrop->camera.cell;
    Cell *const cells = ring_row(backdrop, row);
    for (int column = from; column < to; column++) {
        const Vec at = {(column + 0.5) * size.x, (row + 0.5) * size.y};
        cells[modulo(column, backdrop->camera.area.width)] = backdrop_fit_cell(land, look, at);
        backdrop->coarsest = greater_int(backdrop->coarsest, look.tolerance);
    }
}

static void update(Backdrop *backdrop, const Track *track, Look look, const Camera *camera)
{
    const int width = camera->area.width;
    const int height = camera->area.height;
    const Camera old = backdrop->camera;
    const bool kept = still_fits(backdrop, look, camera);
    if (!kept) {
        free(backdrop->cells);
        backdrop->cells = NEW(Cell, width * height);
        backdrop->coarsest = 0;
    }
    backdrop->camera = *camera;
    backdrop->look = look;
    Land land = {.track = track,
                 .palette = palette_of(track->info.theme),
                 .cell = camera->cell,
                 .plenty = clamp((PROPS_NONE - look.tolerance) / (PROPS_NONE - PROPS_ALL), 0, 1),
                 .shadows = look.tolerance < NO_SHADOWS};
    const int end = camera->column + width;
    for (int row = camera->row; row < camera->row + height; row++) {
        if (kept && row >= old.row && row < old.row + height) {
            paint(backdrop, &land, row, camera->column, lesser_int(old.column, end));
            paint(backdrop, &land, row, greater_int(old.column + width, camera->column), end);
        } else {
            paint(backdrop, &land, row, camera->column, end);
        }
    }
}

void backdrop_draw(Backdrop *backdrop, Canvas *canvas, const Track *track, const Camera *camera)
{
    const Rect area = camera->area;
    if (area.width <= 0 || area.height <= 0)
        return;
    /* Ground that never moves is sent once, so any link can afford it sharp. */
    Look look = canvas->look;
    look.tolerance = camera->follows ? look.tolerance : 0;
    update(backdrop, track, look, camera);
    const size_t turn = (size_t)modulo(camera->column, area.width);
    const size_t rest = (size_t)area.width - turn;
    for (int y = 0; y < area.height; y++) {
        const Cell *const from = ring_row(backdrop, camera->row + y);
        Cell *const to = canvas_row(canvas, area.y + y) + area.x;
        memcpy(to, from + turn, rest * sizeof *to);
        memcpy(to + rest, from, turn * sizeof *to);
    }
    /* A terminal can shift only rows that run to its right edge. */
    if (area.x + area.width == canvas->width && 2 * area.width > canvas->width)
        canvas->scroll = (Scroll){area.y, area.height, camera->column, camera->row};
}

Cell backdrop_cell(const Backdrop *backdrop, int column, int row)
{
    return ring_row(backdrop, row)[modulo(column, backdrop->camera.area.width)];
}

void backdrop_free(Backdrop *backdrop)
{
    free(backdrop->cells);
    *backdrop = (Backdrop){0};
}
