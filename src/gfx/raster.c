#include "gfx/raster.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gfx/fitter.h"

static const double NEAR = 1;                         /* metres */
static const double OF_WIDTH = 0.62, OF_HEIGHT = 1.2; /* the focal length's limits */

/* How many times nearer than it is a layer counts. */
static const double PULLS[LAYER_COUNT] = {[LAYER_BACKDROP] = 0,
                                          [LAYER_SOLID] = 1,
                                          [LAYER_DECAL] = 1.02,
                                          [LAYER_FRONT] = 1e4,
                                          [LAYER_STAMP] = 1.04};
static const double SINK_PUSH = 0.005; /* of the depth, for each unit of sink */

Vec raster_focal(Rect area, Look look)
{
    const double focal = lesser(OF_WIDTH * area.width, OF_HEIGHT * area.height * look.aspect);
    return (Vec){focal, focal / look.aspect};
}

void raster_begin(Raster *raster, Rect area, Look look, Lens lens, Paint background)
{
    raster->area = area;
    raster->look = look;
    raster->lens = lens;
    raster->focal = vec_scale(raster_focal(area, look), 1 + lens.zoom);
    raster->vanishing = (Vec){TILE_SIDE * (area.width / 2.0 - raster->focal.x * lens.shift.x),
                              TILE_SIDE * (area.height / 2.0 + raster->focal.y * lens.shift.y)};
    raster->layer = LAYER_SOLID;
    raster->sink = raster->stamp_count = 0;
    spans_begin(&raster->spans, area.width, area.height, background);
    raster->outline = memory_reserve(raster->outline, (size_t)raster->spans.height + 1,
                                     &raster->outline_capacity, sizeof *raster->outline);
}

static double nearness_at(const Raster *raster, int x, int y)
{
    return spans_face_nearness(spans_face_at(&raster->spans, x, y), x, y);
}

static double nearness_of_cell(const Raster *raster, int x, int y)
{
    return nearness_at(raster, x * TILE_SIDE + TILE_SIDE / 2, y * TILE_SIDE + TILE_SIDE / 2);
}

static void put_stamp(const Raster *raster, Canvas *canvas, const RasterStamp *stamp)
{
    const Look look = raster->look;
    const Paint paint = stamp->paint;
    const int x = raster->area.x + stamp->x;
    const int y = raster->area.y + stamp->y;
    const Cell *const under = canvas_at(canvas, x, y);
    if (under == NULL || nearness_of_cell(raster, stamp->x, stamp->y) > stamp->nearness)
        return;
    const uint8_t paper = fitter_main_colour(*under);
    const uint32_t shade = paint.emphasis > 1 ? GLYPH_MEDIUM_SHADE : GLYPH_LIGHT_SHADE;
    if (!paint.solid)
        canvas_put(canvas, x, y,
                   paint.emphasis > 0 ? look_glyph(look, shade, paint.letter)
                                      : (uint32_t)paint.letter,
                   (Pen){paint.ink, {paper, paper}, 0});
    else
        canvas_put(canvas, x, y, (uint32_t)paint.letter,
                   (Pen){INK_BLACK, paint.ink, look.depth == DEPTH_NONE ? STYLE_REVERSE : 0});
}

void raster_end(const Raster *raster, Canvas *canvas)
{
    canvas->unshiftable = true;
    Canvas steadied = *canvas;
    steadied.look.tolerance = greater_int(canvas->look.tolerance, RASTER_TOLERANCE_LEAST);
    spans_fit(&raster->spans, &steadied, raster->area.x, raster->area.y);
    if (!canvas->look.unicode && canvas->look.depth == DEPTH_NONE)
        canvas_reverse_glyph(canvas, raster->area, '#');
    for (int i = 0; i < raster->stamp_count; i++)
        put_stamp(raster, canvas, &raster->stamps[i]);
}

/* In pixels, with the nearness for z. */
static Vec3 to_screen(const Raster *raster, Vec3 seen)
{
    const double nearness = 1 / seen.z;
    return (Vec3){raster->vanishing.x + TILE_SIDE * raster->focal.x * seen.x * nearness,
                  raster->vanishing.y - TILE_SIDE * raster->focal.y * seen.y * nearness, nearness};
}

bool raster_project(const Raster *raster, Vec3 seen, Vec *place)
{
    if (seen.z < NEAR)
        return false;
    *place = vec_scale(vec3_flat(to_screen(raster, seen)), 1.0 / TILE_SIDE);
    return place->x >= 0 && place->x < raster->area.width && place->y >= 0 &&
           place->y < raster->area.height;
}

bool raster_may_show(const Raster *raster, Vec3 centre, double radius)
{
    const Vec3 seen = raster_see(raster, centre);
    const double depth = seen.z + radius;
    const Vec shift = raster->lens.shift;
    const Vec off = {fabs(seen.x - shift.x * seen.z) - radius * (1 + fabs(shift.x)),
                     fabs(seen.y - shift.y * seen.z) - radius * (1 + fabs(shift.y))};
    return depth >= NEAR && off.x * raster->focal.x <= depth * raster->area.width / 2 &&
           off.y * raster->focal.y <= depth * raster->area.height / 2;
}

static Vec3 at_near_plane(Vec3 from, Vec3 to)
{
    return vec3_lerp(from, to, (NEAR - from.z) / (to.z - from.z));
}

/* The first pixel whose centre is past a place. */
static int first_pixel(double at, int size)
{
    return (int)clamp(at + 0.5, 0.5, size + 0.5);
}

/* Traces one side of the rows from `first` up to `end`. Two polygons that share an edge get the
 * same pixels for it, so no crack opens between them. */
static inline void trace_edge(Raster *raster, Vec3 top, Vec3 bottom, int first, int end, int side)
{
    if (first == end)
        return;
    const int width = raster->spans.width;
    const double slope = (bottom.x - top.x) / (bottom.y - top.y);
    double x = top.x + slope * (first + 0.5 - top.y);
    for (int y = first; y < end; y++) {
        raster->outline[y].sides[side] = first_pixel(x, width);
        x += slope;
    }
}

static double pull_of(const Raster *raster)
{
    return PULLS[raster->layer] * (1 - SINK_PUSH * raster->sink);
}

static void add_stamp(Raster *raster, RasterStamp stamp)
{
    raster->stamps = memory_reserve(raster->stamps, (size_t)raster->stamp_count + 1,
                                    &raster->stamp_capacity, sizeof stamp);
    raster->stamps[raster->stamp_count++] = stamp;
}

/* The first pixel from one on that is in the middle of a cell. */
static int first_middle(int pixel)
{
    return (pixel + TILE_SIDE / 2 - 1) / TILE_SIDE * TILE_SIDE + TILE_SIDE / 2;
}

/* Shows some rows of the outline, or stamps the cells whose middles are in them. */
static void put_outline(Raster *raster, const SpanFace *face, int top, int end)
{
    if (raster->layer != LAYER_STAMP) {
        spans_put(&raster->spans, face, raster->outline, top, end);
        return;
    }
    for (int y = first_middle(top); y < end; y += TILE_SIDE) {
        const Span span = spans_between(raster->outline[y]);
        for (int x = first_middle(span.from); x < span.to; x += TILE_SIDE)
            add_stamp(raster, (RasterStamp){x / TILE_SIDE, y / TILE_SIDE,
                                            spans_face_nearness(face, x, y), face->paint});
    }
}

/* False if the polygon is edge on. */
static bool find_face(const Raster *raster, const Vec3 corners[], int count, SpanFace *face)
{
    Vec3 normal = {0};
    for (int i = 2; i < count; i++)
        normal = vec3_along(
            normal,
            vec3_right(vec3_sub(corners[i - 1], corners[0]), vec3_sub(corners[i], corners[0])), 1);
    if (fabs(normal.z) < 1e-6)
        return false;
    const double pull = pull_of(raster);
    face->across = -pull * normal.x / normal.z;
    face->down = -pull * normal.y / normal.z;
    face->nearness = pull * corners[0].z + face->across * (0.5 - corners[0].x) +
                     face->down * (0.5 - corners[0].y);
    return true;
}

static void fill(Raster *raster, const Vec3 corners[], int count, Paint paint)
{
    const Spans *const spans = &raster->spans;
    int rows[2 * RASTER_CORNERS_MAX];
    int first = spans->height;
    int end = 0;
    double left = DBL_MAX;
    double right = -DBL_MAX;
    for (int i = 0; i < count; i++) {
        rows[i] = first_pixel(corners[i].y, spans->height);
        first = lesser_int(first, rows[i]);
        end = greater_int(end, rows[i]);
        left = lesser(left, corners[i].x);
        right = greater(right, corners[i].x);
    }
    SpanFace face = {.paint = paint};
    if (count < 3 || first >= end || right < 0 || left > spans->width ||
        !find_face(raster, corners, count, &face))
        return;
    for (int from = count - 1, to = 0; to < count; from = to++) {
        const bool down = rows[from] < rows[to];
        const int top = down ? from : to;
        const int bottom = down ? to : from;
        trace_edge(raster, corners[top], corners[bottom], rows[top], rows[bottom], down);
    }
    put_outline(raster, &face, first, end);
}

void raster_polygon(Raster *raster, const Vec3 corners[], int count, Paint paint)
{
    Vec3 kept[2 * RASTER_CORNERS_MAX];
    int kept_count = 0;
    Vec3 seen[RASTER_CORNERS_MAX];
    for (int i = 0; i < count; i++)
        seen[i] = raster_see(raster, corners[i]);
    for (int last = count - 1, i = 0; i < count; last = i++) {
        const Vec3 from = seen[last];
        const Vec3 to = seen[i];
        if ((from.z < NEAR) != (to.z < NEAR))
            kept[kept_count++] = to_screen(raster, at_near_plane(from, to));
        if (to.z >= NEAR)
            kept[kept_count++] = to_screen(raster, to);
    }
    fill(raster, kept, kept_count, paint);
}

/* In columns. A letter is shown only where it has most of a cell. */
static double thinnest_line(Look look, Paint paint)
{
    if (look.depth == DEPTH_NONE && !paint.solid)
        return 0.8 * look.aspect;
    const double rows = look.unicode ? 0.5 : (look.depth == DEPTH_NONE ? 0.75 : 1);
    /* One that matters must show even where it is split between two cells or halves. */
    return (paint.emphasis > 0 ? 2.1 : 1.2) * rows * look.aspect / (2 + paint.emphasis);
}

void raster_line(Raster *raster, Vec3 from, Vec3 to, double width, Paint paint)
{
    static const double OVERLAP = 0.25; /* of a half width, to close the joints of a curve */
    const Vec3 a = raster_see(raster, from);
    const Vec3 b = raster_see(raster, to);
    if (a.z < NEAR && b.z < NEAR)
        return;
    const Vec3 ends[] = {to_screen(raster, a.z < NEAR ? at_near_plane(a, b) : a),
                         to_screen(raster, b.z < NEAR ? at_near_plane(a, b) : b)};
    const double aspect = raster->look.aspect;
    const Vec way = vec_unit((Vec){ends[1].x - ends[0].x, (ends[1].y - ends[0].y) * aspect});
    const double thinnest = thinnest_line(raster->look, paint);
    Vec3 corners[4];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const Vec3 end = ends[i / 2];
        const double half = greater(thinnest, width * raster->focal.x * end.z) * TILE_SIDE / 2;
        const Vec off = vec_along(vec_scale(way, i < 2 ? -OVERLAP : OVERLAP), vec_right(way),
                                  i == 1 || i == 2 ? 1 : -1);
        corners[i] = (Vec3){end.x + off.x * half, end.y + off.y * half / aspect, end.z};
    }
    fill(raster, corners, COUNT_OF(corners), paint);
}

void raster_ball(Raster *raster, Vec3 centre, double radius, Paint paint)
{
    const Vec3 seen = raster_see(raster, centre);
    if (seen.z < NEAR || !raster_may_show(raster, centre, radius))
        return;
    const Spans *const spans = &raster->spans;
    const Vec3 middle = to_screen(raster, seen);
    const Vec size = vec_scale(raster->focal, radius * middle.z * TILE_SIDE);
    const int top = first_pixel(middle.y - size.y, spans->height);
    const int end = first_pixel(middle.y + size.y, spans->height);
    for (int y = top; y < end; y++) {
        const double down = (y + 0.5 - middle.y) / size.y;
        const double half = size.x * sqrt(greater(0, 1 - down * down));
        raster->outline[y] = (SpanSides){{first_pixel(middle.x - half, spans->width),
                                          first_pixel(middle.x + half, spans->width)}};
    }
    put_outline(raster, &(SpanFace){.nearness = pull_of(raster) * middle.z, .paint = paint}, top,
                end);
}

void raster_stamp(Raster *raster, Vec3 at, Paint paint)
{
    const Vec3 seen = raster_see(raster, at);
    Vec place;
    if (raster_project(raster, seen, &place))
        add_stamp(raster, (RasterStamp){floor_int(place.x), floor_int(place.y),
                                        PULLS[LAYER_STAMP] / seen.z, paint});
}

bool raster_hides(const Raster *raster, Vec3 at)
{
    const Vec3 seen = raster_see(raster, at);
    Vec place;
    return raster_project(raster, seen, &place) &&
           nearness_at(raster, floor_int(place.x * TILE_SIDE), floor_int(place.y * TILE_SIDE)) >
               PULLS[LAYER_STAMP] / seen.z;
}

void raster_free(Raster *raster)
{
    free(raster->stamps);
    spans_free(&raster->spans);
    free(raster->outline);
    *raster = (Raster){0};
}
