#include "view/hud/track_map.h"

#include "gfx/dots.h"
#include "gfx/fitter.h"
#include "gfx/pixels.h"

enum { SOLID_MAP_ROWS = 7 }; /* on a smaller map a solid road would run into itself */

void track_map_bounds(const Track *track, Vec *low, Vec *high)
{
    *low = *high = track->stations[0].at;
    for (int i = 0; i < track->station_count; i++) {
        const Vec at = track->stations[i].at;
        *low = (Vec){lesser(low->x, at.x), lesser(low->y, at.y)};
        *high = (Vec){greater(high->x, at.x), greater(high->y, at.y)};
    }
}

Camera track_map_camera(const Track *track, Rect area, double aspect, double margin)
{
    if (track->info.world.width > 0)
        return camera_fit_world(area, aspect, track->info.world);
    Vec low;
    Vec high;
    track_map_bounds(track, &low, &high);
    const Vec border = {margin, margin};
    return camera_fit_box(area, aspect, vec_sub(low, border), vec_add(high, border));
}

void track_map_cuts(Canvas *canvas, const Camera *camera, const Track *track, Ink ink)
{
    for (int i = 0; i < track->cut_count; i++) {
        const Cut *const cut = &track->cuts[i];
        for (int j = 0; cut->entry.along + j * camera->cell.x < cut->exit.along; j++) {
            Vec place;
            const Vec at = vec_along(cut->middle.at, cut->middle.tangent,
                                     cut->entry.along + j * camera->cell.x);
            if (camera_find(camera, at, &place))
                dots_plot(canvas, place, '.', ink, 0);
        }
    }
}

void track_map_outline(Canvas *canvas, const Camera *camera, const Track *track, Ink ink)
{
    for (int i = 0; i < track->station_count; i++) {
        Vec place;
        if (camera_find(camera, track->stations[i].at, &place))
            dots_plot(canvas, place, '.', ink, 0);
    }
}

/* Where a place is on the map, in cells. One that is beyond the map keeps to its edge. */
static Vec map_place(const Camera *camera, Vec at)
{
    const Rect area = camera->area;
    at = torus_wrap(camera->world, at);
    return (Vec){area.x + clamp(at.x / camera->cell.x - camera->column, 0, area.width - 0.01),
                 area.y + clamp(at.y / camera->cell.y - camera->row, 0, area.height - 0.01)};
}

/* A bridge is lighter than the rest of the road, and a ramp is in its own colour. */
static void paint_road(Canvas *canvas, const Camera *camera, const Track *track)
{
    static const double RADIUS = 0.6; /* columns */
    static const Paint ROAD = {.ink = {240, BLUE}, .solid = true},
                       BRIDGE = {.ink = {247, WHITE}, .solid = true},
                       RAMP = {.ink = {33, CYAN}, .solid = true};
    const int stride = greater_int(1, (int)(camera->cell.x / track->spacing / 3));
    Pixels pixels = pixels_begin(canvas);
    for (int i = 0; i < track->station_count; i += stride)
        pixels_disc(&pixels, map_place(camera, track->stations[i].at), RADIUS, ROAD);
    for (int i = 0; i < track->station_count && track->relief; i++)
        if (track->stations[i].bridge)
            pixels_disc(&pixels, map_place(camera, track->stations[i].at), RADIUS, BRIDGE);
    for (int i = 0; i < track->ramp_count; i++)
        if (track->ramps[i].cut < 0)
            pixels_disc(&pixels,
                        map_place(camera, track_station_at(track, track->ramps[i].lip)->at), RADIUS,
                        RAMP);
    pixels_end(&pixels);
}

static void redraw(Minimap *map, Look look, Rect most, const Track *track)
{
    map->camera = track_map_camera(track, most, look.aspect, track->length / 50);
    map->camera.area.x = map->camera.area.y = 0;
    canvas_begin(&map->road, map->camera.area.width, map->camera.area.height, look);
    map->road.look.tolerance = 0;
    track_map_cuts(&map->road, &map->camera, track, INK_DIM);
    if (look.unicode && most.height >= SOLID_MAP_ROWS) {
        paint_road(&map->road, &map->camera, track);
        return;
    }
    for (int i = 0; i < track->station_count; i++)
        dots_plot(&map->road, map_place(&map->camera, track->stations[i].at), '.', INK_DIM, 0);
}

/* The map has only the centre line, so a mark goes on that. The player's leaves it when they do. */
static void mark_racer(Canvas *canvas, const Camera *camera, const RaceView *race_view, int index)
{
    const Track *const track = race_view->race->track;
    const Racer *const racer = &race_view->race->racers[index];
    const bool own = index == race_view->player;
    const Station *const station = track_station_at(track, racer->progress.distance);
    const bool strayed =
        own && torus_distance(track->info.world, station->at, racer->body.position) >
                   track_wall_offset(station) + BODY_LENGTH;
    const Vec place = map_place(camera, strayed ? racer->body.position : station->at);
    const uint32_t glyph =
        own ? look_glyph(canvas->look, 0x25c6, '@') : look_glyph(canvas->look, 0x2022, 'o');
    fitter_stamp(canvas, place, glyph, race_view_livery(race_view, index)->bright, STYLE_BOLD);
}

int track_map_minimap(Minimap *map, Canvas *canvas, Rect area, const RaceView *race_view)
{
    const Race *const race = race_view->race;
    const Rect most = {0, 0, clamp_int(area.width / 6, 8, 30), clamp_int(area.height / 5, 3, 10)};
    if (map->road.cells == NULL || !look_same(map->road.look, canvas->look) ||
        map->most.width != most.width || map->most.height != most.height)
        redraw(map, canvas->look, most, race->track);
    map->most = most;

    Camera camera = map->camera;
    camera.area.x = area.x;
    camera.area.y = area.y;
    canvas_paste(canvas, area.x, area.y, &map->road);
    for (int i = 0; i < race->racer_count; i++)
        if (i != race_view->player && race->racers[i].out_time == 0)
            mark_racer(canvas, &camera, race_view, i);
    mark_racer(canvas, &camera, race_view, race_view->player);
    return camera.area.height;
}

void track_map_free(Minimap *map)
{
    canvas_free(&map->road);
}
