#include "gfx/raster.h"

#include <stdlib.h>

#include "base/memory.h"

static const double NEAR = 1;                         /* metres */
static const double OF_WIDTH = 0.62, OF_HEIGHT = 1.2; /* the focal length's limits */
static const double LINE_BIAS = 1.01;                 /* an edge shows on its own face */

void raster_begin(Raster *raster, Rect area, double aspect, Lens lens)
{
    const int count = area.width * area.height * 2;
    if (raster->materials == NULL || count != raster->width * raster->height) {
        free(raster->materials);
        free(raster->nearness);
        raster->materials = NEW(uint8_t, count);
        raster->nearness = NEW(float, count);
    }
    raster->width = area.width;
    raster->height = area.height * 2;
    const double focal = lesser(OF_WIDTH * area.width, OF_HEIGHT * area.height * aspect);
    lens.focal = (Vec){focal, focal * 2 / aspect};
    raster->lens = lens;
    memset(raster->nearness, 0, (size_t)count * sizeof(float));
}

Vec3 raster_see(const Raster *raster, Vec3 at)
{
    const Lens *const lens = &raster->lens;
    const Vec3 offset = vec3_sub(at, lens->eye);
    return (Vec3){vec3_dot(offset, lens->right), vec3_dot(offset, lens->up),
                  vec3_dot(offset, lens->forward)};
}

/* The pixel, with its nearness for z, which unlike depth is linear across the screen. */
static Vec3 to_screen(const Raster *raster, Vec3 seen)
{
    return (Vec3){raster->width / 2.0 + raster->lens.focal.x * seen.x / seen.z,
                  raster->height / 2.0 - raster->lens.focal.y * seen.y / seen.z, 1 / seen.z};
}

bool raster_project(const Raster *raster, Vec3 seen, Vec *pixel)
{
    if (seen.z >= NEAR)
        *pixel = vec3_flat(to_screen(raster, seen));
    return seen.z >= NEAR;
}

bool raster_shows(const Raster *raster, Vec pixel, double depth)
{
    return pixel.x >= 0 && pixel.x < raster->width && pixel.y >= 0 && pixel.y < raster->height &&
           (double)raster->nearness[(int)pixel.y * raster->width + (int)pixel.x] * depth <= 1;
}

static void plot(Raster *raster, int x, int y, double nearness, unsigned material)
{
    const int index = y * raster->width + x;
    if ((float)nearness >= raster->nearness[index]) {
        raster->nearness[index] = (float)nearness;
        raster->materials[index] = (uint8_t)material;
    }
}

static Vec3 at_near_plane(Vec3 from, Vec3 to)
{
    return vec3_lerp(from, to, (NEAR - from.z) / (to.z - from.z));
}

/* The first pixel whose centre is at or past a place. */
static int first_pixel(double at, int size)
{
    return (int)ceil(clamp(at - 0.5, 0, size));
}

static void fill_row(Raster *raster, const Vec3 corners[], int count, int y, unsigned material)
{
    Vec3 left = {DBL_MAX, 0, 0};
    Vec3 right = {-DBL_MAX, 0, 0};
    for (int i = 0; i < count; i++) {
        const Vec3 from = corners[i];
        const Vec3 to = corners[(i + 1) % count];
        if ((from.y <= y + 0.5) == (to.y <= y + 0.5))
            continue;
        const Vec3 cut = vec3_lerp(from, to, (y + 0.5 - from.y) / (to.y - from.y));
        left = cut.x < left.x ? cut : left;
        right = cut.x > right.x ? cut : right;
    }
    const int end = first_pixel(right.x, raster->width);
    for (int x = first_pixel(left.x, raster->width); x < end; x++)
        plot(raster, x, y, lerp(left.z, right.z, (x + 0.5 - left.x) / (right.x - left.x)),
             material);
}

void raster_polygon(Raster *raster, const Vec3 corners[], int count, unsigned material)
{
    Vec3 kept[2 * RASTER_CORNERS_MAX];
    int kept_count = 0;
    Vec3 from = raster_see(raster, corners[count - 1]);
    for (int i = 0; i < count; i++) {
        const Vec3 to = raster_see(raster, corners[i]);
        if ((from.z < NEAR) != (to.z < NEAR))
            kept[kept_count++] = to_screen(raster, at_near_plane(from, to));
        if (to.z >= NEAR)
            kept[kept_count++] = to_screen(raster, to);
        from = to;
    }
    double top = DBL_MAX;
    double bottom = -DBL_MAX;
    for (int i = 0; i < kept_count; i++) {
        top = lesser(top, kept[i].y);
        bottom = greater(bottom, kept[i].y);
    }
    const int end = first_pixel(bottom, raster->height);
    for (int y = first_pixel(top, raster->height); y < end; y++)
        fill_row(raster, kept, kept_count, y, material);
}

/* Narrows the part of a line that is kept to where one of its coordinates is from 0 to `size`. */
static void keep_within(double from, double to, int size, double *first, double *last)
{
    if (from == to) {
        *last = from >= 0 && from < size ? *last : -1;
        return;
    }
    const double at_zero = -from / (to - from);
    const double at_size = (size - from) / (to - from);
    *first = greater(*first, lesser(at_zero, at_size));
    *last = lesser(*last, greater(at_zero, at_size));
}

void raster_line(Raster *raster, Vec3 from, Vec3 to, unsigned material)
{
    const Vec3 a = raster_see(raster, from);
    const Vec3 b = raster_see(raster, to);
    if (a.z < NEAR && b.z < NEAR)
        return;
    const Vec3 start = to_screen(raster, a.z < NEAR ? at_near_plane(a, b) : a);
    const Vec3 end = to_screen(raster, b.z < NEAR ? at_near_plane(a, b) : b);
    double first = 0;
    double last = 1;
    keep_within(start.x, end.x, raster->width, &first, &last);
    keep_within(start.y, end.y, raster->height, &first, &last);
    if (first > last)
        return;
    const int steps =
        1 + (int)(greater(fabs(end.x - start.x), fabs(end.y - start.y)) * (last - first));
    for (int i = 0; i <= steps; i++) {
        const Vec3 at = vec3_lerp(start, end, lerp(first, last, i / (double)steps));
        if (at.x >= 0 && at.x < raster->width && at.y >= 0 && at.y < raster->height)
            plot(raster, (int)at.x, (int)at.y, at.z * LINE_BIAS, material);
    }
}

void raster_free(Raster *raster)
{
    free(raster->materials);
    free(raster->nearness);
    *raster = (Raster){0};
}
