#include "view/chase/signpost.h"

#include "base/trig.h"
#include "ui/label.h"

static const double LABEL_BEYOND = 90; /* metres */

static void draw_label(Canvas *canvas, Rect area, Vec at, int way, const char *name,
                       double distance)
{
    static const char *const arrows[][2] = {{">", "►"}, {"v", "▼"}, {"<", "◄"}, {"^", "▲"}};
    const Label label = label_format("%s %s%d m", arrows[way][canvas->look.unicode], name,
                                     round_int(distance / 10) * 10);
    const int width = canvas_text_width(canvas->look, label.text);
    const int x = floor_int(clamp(at.x, 0, area.width - width));
    const int y = floor_int(clamp(at.y, 0, area.height - 1));
    canvas_text(canvas, area.x + x, area.y + y, width, label.text,
                (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
}

void signpost_draw(const Raster *raster, Canvas *canvas, const char *name, Vec3 at, double radius,
                   double distance)
{
    const Rect area = raster->area;
    const Vec3 seen = raster_see(raster, at);
    Vec place;
    if (raster_project(raster, seen, &place)) {
        const double rows = raster->focal.y * radius / seen.z;
        if (distance > LABEL_BEYOND)
            draw_label(canvas, area, (Vec){place.x, place.y - rows - 2}, 1, name, distance);
    } else if (distance > 2 * radius) {
        /* One that is behind is best turned to, and not looped to. */
        const Vec way = vec_unit((Vec){seen.x, seen.z > 0 ? -seen.y : 0});
        const double reach = 0.5 / greater(fabs(way.x), fabs(way.y));
        const Vec edge = {area.width * (0.5 + way.x * reach), area.height * (0.5 + way.y * reach)};
        draw_label(canvas, area, edge, round_int(trig_heading(way) / 90) % 4, name, distance);
    }
}
