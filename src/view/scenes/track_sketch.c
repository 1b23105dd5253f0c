#include "view/scenes/track_sketch.h"

#include "gfx/colour.h"
#include "gfx/dots.h"
#include "gfx/fitter.h"
#include "gfx/pixels.h"
#include "track/land.h"
#include "view/flight/climate.h"
#include "view/hud/track_map.h"
#include "view/overhead/scenery.h"

enum { HILLS_COLUMNS_MIN = 20 };
/* In columns. */
static const double THIN_RADIUS = 0.42, WIDE_RADIUS = 0.9, EDGE_WIDTH = 0.55;
static const double ROAD_SHARE = 0.028; /* a road's usual radius, over the picture's width */
static const Paint RAMP = {.ink = {39, CYAN}, .solid = true, .emphasis = 1};
static const Paint START = {.ink = {196, RED}, .solid = true, .emphasis = 1};

typedef struct {
    const Track *track;
    Rect area;
    Vec origin, cell; /* in metres: the area's top left corner, and the size of a cell */
    bool plain;       /* the land and the road have one colour each */
    Land land;
    Vec corner; /* of the cell that is being shaded, in the area */
} Sketch;

static Vec place_of(const Sketch *sketch, Vec at)
{
    at = vec_sub(torus_wrap(sketch->track->info.world, at), sketch->origin);
    return (Vec){sketch->area.x + at.x / sketch->cell.x, sketch->area.y + at.y / sketch->cell.y};
}

/* A land as dark as the screen behind it is lightened, to show where the picture ends. */
static Ink plain_land(const Track *track)
{
    if (track->info.air)
        return climate_contour(track->info.theme, 0);
    const uint8_t land = palette_of(track->info.theme)->land;
    return (Ink){land == INK_BLACK.rich ? 235 : land, BLACK};
}

static Paint shade_land(void *scene, Vec at)
{
    Sketch *const sketch = scene;
    const TrackInfo *const info = &sketch->track->info;
    at = vec_add(sketch->corner, at);
    at = vec_add(sketch->origin, (Vec){at.x * sketch->cell.x, at.y * sketch->cell.y});
    if (info->air)
        return (Paint){.ink = climate_contour(info->theme, land_height(info, at))};
    return (Paint){.ink = {scenery_level(&sketch->land, at)->colour, BLACK}};
}

static void draw_land(Sketch *sketch, Canvas *canvas)
{
    const Rect area = sketch->area;
    canvas_fill(canvas, area, (Pen){.bg = plain_land(sketch->track)});
    /* An air course is little but its hills. */
    const bool flat =
        sketch->plain && !(sketch->track->info.air && area.width >= HILLS_COLUMNS_MIN);
    for (int y = 0; y < area.height && !flat; y++) {
        for (int x = 0; x < area.width; x++) {
            Tile tile;
            sketch->corner = (Vec){x, y};
            /* Flat cells leave both of their colours for a road that crosses them. */
            if (sketch->track->info.air)
                tile_shade(&tile, shade_land, sketch);
            else
                tile_fill(&tile, shade_land(sketch, (Vec){0.5, 0.5}));
            fitter_put(canvas, area.x + x, area.y + y, &tile);
        }
    }
}

/* Whichever of light and dark shows on the land. */
static Ink line_ink(const Track *track)
{
    const Ink land = plain_land(track);
    const bool pale = colour_lightness(land.rich) > colour_lightness(245);
    return (Ink){pale ? 235 : 254, land.basic == BLACK ? WHITE : BLACK};
}

/* Asphalt is the line's colour, and any other surface is its own. */
static Paint road_paint(const Sketch *sketch, Surface surface)
{
    Ink ink = line_ink(sketch->track);
    if (!sketch->plain && !sketch->track->info.air && surface != SURFACE_ASPHALT)
        ink.rich = colour_mix(
            palette_surface(palette_of(sketch->track->info.theme), surface, 0).rich, ink.rich, 0.5);
    return (Paint){.ink = ink, .solid = true, .emphasis = 1};
}

static double radius_at(const Sketch *sketch, const Station *station)
{
    const TrackInfo *const info = &sketch->track->info;
    if (info->air || info->gate_course)
        return THIN_RADIUS;
    const double radius = station->half_width / greater(sketch->cell.x, sketch->cell.y / 2);
    const double usual = sketch->area.width * ROAD_SHARE;
    return greater(THIN_RADIUS, sketch->plain ? lesser(radius, usual)
                                              : greater(radius, lesser(usual, WIDE_RADIUS)));
}

/* A road that is nearly level is drawn at its height within the cell. */
static char stroke_at(Vec place, Vec way)
{
    const double down = place.y - floor(place.y);
    if (fabs(way.y) > fabs(way.x))
        return dots_stroke(way);
    if (down < 0.25)
        return '"';
    return down < 0.7 ? '-' : '_';
}

/* Without block characters a road is a line of strokes, unless whole cells of colour will do. */
static void paint_spot(const Sketch *sketch, Pixels *pixels, const Station *station, Vec at,
                       double radius, Paint paint)
{
    Canvas *const canvas = pixels->canvas;
    const Vec place = place_of(sketch, at);
    const Vec way = {station->tangent.x / sketch->cell.x,
                     station->tangent.y / sketch->cell.y * canvas->look.aspect};
    if (canvas->look.unicode || (canvas->look.depth != DEPTH_NONE && radius >= WIDE_RADIUS))
        pixels_disc(pixels, place, radius, paint);
    else
        canvas_stamp(canvas, floor_int(place.x), floor_int(place.y),
                     (uint32_t)stroke_at(place, way), paint.ink, STYLE_BOLD);
}

static void paint_cuts(const Sketch *sketch, Pixels *pixels)
{
    const double stride = sketch->cell.x / 3;
    for (int i = 0; i < sketch->track->cut_count; i++) {
        const Cut *const cut = &sketch->track->cuts[i];
        const Station *const middle = &cut->middle;
        for (int j = 0; cut->entry.along + j * stride < cut->exit.along; j++)
            paint_spot(sketch, pixels, middle,
                       vec_along(middle->at, middle->tangent, cut->entry.along + j * stride),
                       THIN_RADIUS, road_paint(sketch, middle->road));
    }
}

/* With `edge`, it clears the ground beside each bridge, so that the road below is seen to pass
 * under. */
static void paint_road(const Sketch *sketch, Pixels *pixels, bool bridges_only, double edge)
{
    const Track *const track = sketch->track;
    const int stride = greater_int(1, (int)(sketch->cell.x / track->spacing / 3));
    const Paint clearing = {.ink = plain_land(track)};
    for (int i = 0; i < track->station_count; i += stride) {
        const Station *const station = &track->stations[i];
        const Vec place = place_of(sketch, station->at);
        const double radius = radius_at(sketch, station);
        const Vec side = vec_scale(vec_right(station->tangent), radius + edge / 2);
        const Vec beside = {side.x, side.y / pixels->canvas->look.aspect};
        if (bridges_only && !station->bridge)
            continue;
        if (edge > 0) {
            pixels_disc(pixels, vec_add(place, beside), edge, clearing);
            pixels_disc(pixels, vec_sub(place, beside), edge, clearing);
        } else {
            paint_spot(sketch, pixels, station, station->at, radius,
                       road_paint(sketch, station->road));
        }
    }
}

static void paint_marks(const Sketch *sketch, Pixels *pixels)
{
    const Track *const track = sketch->track;
    for (int i = 0; i < track->ramp_count && !sketch->plain; i++) {
        const Station *const lip = track_station_at(track, track->ramps[i].lip);
        if (track->ramps[i].cut < 0)
            pixels_disc(pixels, place_of(sketch, lip->at), radius_at(sketch, lip) + 0.2, RAMP);
    }
    if (sketch->plain)
        pixels_disc(pixels, place_of(sketch, track->stations[0].at),
                    radius_at(sketch, track->stations) + 0.1, START);
}

/* It is sharp on any link, since it is sent once. */
static void draw(Sketch sketch, Canvas *canvas)
{
    const Rect clip = canvas->clip;
    const int tolerance = canvas->look.tolerance;
    canvas->clip = sketch.area;
    canvas->look.tolerance = 0;
    sketch.land =
        (Land){sketch.track, palette_of(sketch.track->info.theme), sketch.cell, .plenty = 0};
    draw_land(&sketch, canvas);
    Pixels pixels = pixels_begin(canvas);
    if (!sketch.plain)
        paint_cuts(&sketch, &pixels);
    paint_road(&sketch, &pixels, false, 0);
    if (canvas->look.unicode && !sketch.plain) {
        paint_road(&sketch, &pixels, true, EDGE_WIDTH);
        paint_road(&sketch, &pixels, true, 0);
    }
    if (look_has_pixels(canvas->look))
        paint_marks(&sketch, &pixels);
    pixels_end(&pixels);
    canvas->look.tolerance = tolerance;
    canvas->clip = clip;
}

void track_sketch_draw(Canvas *canvas, const Camera *camera, const Track *track)
{
    const Vec origin = {camera->column * camera->cell.x, camera->row * camera->cell.y};
    draw((Sketch){track, camera->area, origin, camera->cell, .plain = false}, canvas);
}

void track_sketch_thumbnail(Canvas *canvas, Rect area, const Track *track)
{
    static const double STRETCH_MAX = 1.5;
    const Torus world = track->info.world;
    const double aspect = canvas->look.aspect;
    if (area.width < 3 || area.height < 2)
        return;
    Sketch sketch = {track, area, .cell = {world.width / area.width, world.height / area.height},
                     .plain = true};
    if (world.width <= 0) {
        Vec low;
        Vec high;
        track_map_bounds(track, &low, &high);
        const double margin = 2 + area.width / 12.0; /* columns, over both sides */
        const Vec tight = {(high.x - low.x) / greater(1, area.width - margin),
                           (high.y - low.y) / greater(1, area.height - margin / aspect)};
        sketch.cell = (Vec){greater(tight.x, tight.y / aspect / STRETCH_MAX),
                            greater(tight.y, tight.x * aspect / STRETCH_MAX)};
        sketch.origin = vec_sub(vec_lerp(low, high, 0.5), (Vec){sketch.cell.x * area.width / 2,
                                                                sketch.cell.y * area.height / 2});
    }
    draw(sketch, canvas);
}
