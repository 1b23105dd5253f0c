#include "view/overhead/trail.h"

#include "gfx/dots.h"

static const Mark *mark_at(const Trail *trail, int index)
{
    return &trail->marks[(trail->first + index) % TRAIL_MARKS_MAX];
}

static void drop_oldest(Trail *trail)
{
    trail->first = (trail->first + 1) % TRAIL_MARKS_MAX;
    trail->count--;
}

void trail_start(Trail *trail, int lifetime)
{
    trail->first = trail->count = trail->now = 0;
    trail->lifetime = lifetime;
}

void trail_age(Trail *trail)
{
    trail->now = trail->count > 0 ? trail->now + 1 : 0;
    while (trail->count > 0 && trail->now - mark_at(trail, 0)->born >= trail->lifetime)
        drop_oldest(trail);
}

void trail_stroke_in(Trail *trail, Vec at, Vec way, Ink ink)
{
    if (trail->count == TRAIL_MARKS_MAX)
        drop_oldest(trail);
    trail->marks[(trail->first + trail->count++) % TRAIL_MARKS_MAX] =
        (Mark){(float)at.x, (float)at.y, (float)way.x, (float)way.y, trail->now, ink};
}

void trail_stroke(Trail *trail, Vec at, Vec way)
{
    trail_stroke_in(trail, at, way, (Ink){0});
}

void trail_line(Trail *trail, Torus world, Vec from, Vec to, double spacing)
{
    const Vec way = torus_delta(world, from, to);
    const int count = (int)ceil(vec_length(way) / spacing);
    for (int i = 0; i < count; i++)
        trail_stroke(trail, torus_wrap(world, vec_along(from, way, (double)i / count)),
                     vec_scale(way, 1.0 / count));
}

Vec trail_last_step(const Trail *trail)
{
    Vec way = {0, 0};
    for (int i = trail->count - 1; i >= 0 && mark_at(trail, i)->born == trail->now; i--)
        way =
            vec_add(way, (Vec){(double)mark_at(trail, i)->across, (double)mark_at(trail, i)->down});
    return way;
}

void trail_draw(const Trail *trail, Canvas *canvas, const Camera *camera, const Fade *fade)
{
    const Look look = canvas->look;
    const Vec dots = {DOTS_ACROSS / camera->cell.x, DOTS_DOWN / camera->cell.y}; /* to a metre */
    /* Newest first, since in ASCII the first mark in a cell stays. */
    for (int i = trail->count - 1; i >= 0; i--) {
        const Mark *const mark = mark_at(trail, i);
        Vec places[CAMERA_COPIES_MAX];
        const int copies =
            camera_project(camera, (Vec){(double)mark->x, (double)mark->y}, 0, places);
        if (copies == 0)
            continue;
        const int shade = (trail->now - mark->born) * fade->count / trail->lifetime;
        /* Without shades to fade through, old marks thin out. */
        if (!look_is_rich(look) && look.unicode && (mark - trail->marks) % (1 + shade * shade) != 0)
            continue;
        const Vec way = {(double)mark->across * dots.x, (double)mark->down * dots.y};
        const int count = 1 + (int)greater(fabs(way.x), fabs(way.y));
        const Vec stride = {way.x / DOTS_ACROSS / count, way.y / DOTS_DOWN / count};
        for (int copy = 0; copy < copies; copy++)
            for (int dot = 0; dot < count; dot++)
                dots_mark(canvas, vec_along(places[copy], stride, dot), fade->letters[shade],
                          mark->ink.rich != 0 ? mark->ink : fade->inks[shade]);
    }
}
