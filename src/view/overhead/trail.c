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

void trail_mark(Trail *trail, Vec at)
{
    if (trail->count == TRAIL_MARKS_MAX)
        drop_oldest(trail);
    trail->marks[(trail->first + trail->count++) % TRAIL_MARKS_MAX] =
        (Mark){(float)at.x, (float)at.y, trail->now};
}

void trail_line(Trail *trail, Torus world, Vec from, Vec to, double spacing)
{
    const Vec way = torus_delta(world, from, to);
    const int count = (int)ceil(vec_length(way) / spacing);
    for (int i = 0; i < count; i++)
        trail_mark(trail, torus_wrap(world, vec_along(from, way, (double)i / count)));
}

void trail_draw(const Trail *trail, Canvas *canvas, const Camera *camera, const Fade *fade)
{
    for (int i = 0; i < trail->count; i++) {
        const Mark *const mark = mark_at(trail, i);
        Vec places[CAMERA_COPIES_MAX];
        const int copies =
            camera_project(camera, (Vec){(double)mark->x, (double)mark->y}, 0, places);
        for (int copy = 0; copy < copies; copy++) {
            const int shade = (trail->now - mark->born) * fade->count / trail->lifetime;
            /* Without shades to fade through, old marks thin out. */
            const bool thinned = !look_is_rich(canvas->look) && canvas->look.unicode &&
                                 (mark - trail->marks) % (1 + shade * shade) != 0;
            if (!thinned)
                dots_plot(canvas, places[copy], fade->letters[shade], fade->inks[shade], 0);
        }
    }
}
