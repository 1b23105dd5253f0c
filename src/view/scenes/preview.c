#include "view/scenes/preview.h"

#include "view/hud/track_map.h"
#include "view/overhead/marks.h"
#include "view/scenes/track_sketch.h"

enum { LIST_COLUMNS_MIN = 29, LIST_COLUMNS_MAX = 44 };
static const double MARGIN = 20;       /* metres round a flat track */
static const double COARSEST_ROW = 18; /* metres; beyond this the road must be widened */

void preview_show(Preview *preview, Track track)
{
    preview_free(preview);
    preview->track = track;
}

int preview_list_columns(const Canvas *canvas)
{
    return clamp_int(canvas->width * 3 / 8, LIST_COLUMNS_MIN, LIST_COLUMNS_MAX) - 2;
}

static void put_sign(Canvas *canvas, const Camera *camera, Vec at, char sign, Ink ink)
{
    Vec place;
    if (camera_find(camera, at, &place))
        canvas_put(canvas, floor_int(place.x), floor_int(place.y), (uint32_t)sign,
                   (Pen){ink, INK_PANEL, STYLE_REVERSE});
}

/* Where the road leaves the world and where it comes back get the same letter. */
static void label_seams(Canvas *canvas, const Camera *camera, const Track *track)
{
    char letter = 'A';
    for (int i = 0; i < track->station_count && letter <= 'Z'; i++) {
        const Vec from = track->stations[i].at;
        const Vec to = track_station(track, i + 1)->at;
        if (vec_distance(to, from) > 2 * track->spacing) {
            put_sign(canvas, camera, from, letter, INK_GOOD);
            put_sign(canvas, camera, to, letter++, INK_GOOD);
        }
    }
}

static void draw_track(Preview *preview, Canvas *canvas, Rect area)
{
    const Track *const track = &preview->track;
    const Camera camera = track_map_camera(track, area, canvas->look.aspect, MARGIN);
    const Look look = canvas->look;
    const bool fine =
        look.depth != DEPTH_NONE && camera.cell.y < (look.unicode ? 1 : 0.6) * COARSEST_ROW;
    canvas->clip = camera.area;
    if (fine && !track->info.air)
        backdrop_draw(&preview->backdrop, canvas, track, &camera);
    else
        track_sketch_draw(canvas, &camera, track);
    for (int i = 1; i < track->gate_count && track->info.air; i++)
        put_sign(canvas, &camera, track_gate_station(track, i)->at, 'o', INK_TEXT);
    label_seams(canvas, &camera, track);
    put_sign(canvas, &camera, track->stations[0].at, marks_arrow(track->stations[0].tangent),
             INK_ACCENT);
    canvas->clip = canvas_whole(canvas);
}

Rect preview_list_area(const Canvas *canvas)
{
    const int gap = canvas->height >= 16;
    return (Rect){0, 1 + gap, preview_list_columns(canvas) + 2, canvas->height - 2 - gap};
}

Rect preview_picture_area(const Canvas *canvas)
{
    const Rect rows = preview_list_area(canvas);
    const int gap = rows.y - 1;
    return (Rect){rows.width + gap, rows.y, canvas->width - rows.width - 2 * gap,
                  rows.height - gap};
}

void preview_draw_frame(Canvas *canvas, const Panel *list)
{
    canvas_text(canvas, 1, 0, canvas->width - 2, list->title.text,
                (Pen){INK_ACCENT, INK_PANEL, STYLE_BOLD});
    Bar bar = {0};
    bar_add_hints(&bar, list->hints, 0);
    bar_draw_bottom(&bar, canvas);
}

void preview_draw(Preview *preview, Canvas *canvas, const Panel *list)
{
    const Rect rows = preview_list_area(canvas);
    draw_track(preview, canvas, preview_picture_area(canvas));
    panel_draw_rows(list, canvas, rows);
    preview_draw_frame(canvas, list);
}

void preview_free(Preview *preview)
{
    backdrop_free(&preview->backdrop);
    track_free(&preview->track);
}
