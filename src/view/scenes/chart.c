#include "view/scenes/chart.h"

#include "gfx/dots.h"
#include "track/leap.h"
#include "ui/label.h"
#include "view/hud/track_map.h"
#include "view/overhead/marks.h"

static const double WIDE_ENOUGH = 2.5; /* columns across a road, to draw both its edges */
static const double MARGIN_SHARE = 0.025, MARGIN_MIN = 22;
enum { LABEL_TRIES = 5 };

static void draw_line(Canvas *canvas, const Camera *camera, const Track *track, double side)
{
    const double step = lesser(track->spacing, camera->cell.x / DOTS_ACROSS) / 3;
    for (int i = 0; i * step < track->length; i++) {
        const Station *const station = track_station_at(track, i * step);
        Vec place;
        if (camera_find(camera,
                        track_position(track, (TrackPos){i * step, side * station->half_width}),
                        &place))
            dots_plot(canvas, place, dots_stroke(station->tangent), INK_TEXT, 0);
    }
}

static void draw_frame(Canvas *canvas, Rect area)
{
    for (int y = area.y - 1; y <= area.y + area.height; y++)
        for (int x = area.x - 1; x <= area.x + area.width; x++)
            if (x < area.x || y < area.y || x == area.x + area.width || y == area.y + area.height)
                canvas_stamp(canvas, x, y, look_glyph(canvas->look, 0xb7, '.'), INK_DIM, 0);
}

static bool is_clear(const Canvas *canvas, int x, int y, int length)
{
    for (int i = -1; i <= length; i++) {
        const Cell *const cell = canvas_at(canvas, x + i, y);
        const bool beside = i < 0 || i == length;
        if (beside ? cell != NULL && cell->glyph >= '0' && cell->glyph <= '9'
                   : cell == NULL || cell->glyph != ' ')
            return false;
    }
    return true;
}

/* Outside the corner if there is room, or else inside it. */
static void number_corner(Canvas *canvas, const Camera *camera, const Track *track,
                          const Corner *corner, int number)
{
    const Label label = label_format("%d", number);
    const int length = (int)strlen(label.text);
    const double middle = corner->start + corner->length / 2;
    for (int i = 0; i < 2 * LABEL_TRIES; i++) {
        const int out = 1 + i / 2;
        const double reach = track_station_at(track, middle)->half_width + out * camera->cell.x;
        const bool left = (corner->turn > 0) == (i % 2 == 0);
        Vec place;
        if (!camera_find(camera, track_position(track, (TrackPos){middle, left ? -reach : reach}),
                         &place))
            continue;
        const int x = floor_int(place.x) - length / 2;
        if (is_clear(canvas, x, floor_int(place.y), length)) {
            canvas_text(canvas, x, floor_int(place.y), length, label.text,
                        (Pen){INK_TEXT, INK_PANEL, 0});
            return;
        }
    }
}

static void mark(Canvas *canvas, const Camera *camera, Vec at, char sign)
{
    Vec place;
    if (camera_find(camera, at, &place))
        canvas_stamp(canvas, floor_int(place.x), floor_int(place.y), (uint32_t)sign, INK_TEXT, 0);
}

void chart_draw(Canvas *canvas, const Track *track, const Corners *corners)
{
    const Rect area = {1, 1, canvas->width - 2, canvas->height - 2};
    const Camera camera = track_map_camera(track, area, canvas->look.aspect,
                                           greater(MARGIN_MIN, MARGIN_SHARE * track->length));
    const double across = 2 * track->stations[0].half_width / camera.cell.x;
    const bool edges =
        !track->info.gate_course && across >= (canvas->look.unicode ? 1 : 2) * WIDE_ENOUGH;
    if (track->info.world.width > 0)
        draw_frame(canvas, camera.area);
    draw_line(canvas, &camera, track, edges ? -1 : 0);
    if (edges)
        draw_line(canvas, &camera, track, 1);
    for (int i = 0; i < track->gate_count && track->info.gate_course; i++)
        mark(canvas, &camera, track_gate_station(track, i)->at, 'o');
    track_map_cuts(canvas, &camera, track, INK_TEXT);
    for (int i = 0; i < track->ramp_count; i++)
        mark(canvas, &camera, leap_off_ramp(track, &track->ramps[i]).at, 'R');
    for (int i = 0; i < track->info.patch_count; i++)
        mark(canvas, &camera, track->info.patches[i].at, track->info.patches[i].solid ? '#' : '*');
    mark(canvas, &camera, track->stations[0].at, marks_arrow(track->stations[0].tangent));
    for (int i = 0; i < corners->count; i++)
        number_corner(canvas, &camera, track, &corners->items[i], i + 1);
}
