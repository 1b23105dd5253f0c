#include "view/chase/horizon.h"

#include "base/rng.h"
#include "view/chase/materials.h"

static const double FIELD_SIZE = 50, CLOUD_SIZE = 70, CLOUDS_ABOVE = 170; /* metres */
static const double CLOUD_RANGE = 900;

/* Squares of about a size, of which a whole number fit across the world. */
typedef struct {
    int across, down;
    Vec size;
} Grid;

static Grid grid_of(Torus world, double size)
{
    const int across = greater_int(2, round_int(world.width / size / 2) * 2);
    const int down = greater_int(2, round_int(world.height / size / 2) * 2);
    return (Grid){across, down, {world.width / across, world.height / down}};
}

static int square_of(double at, double size, int count)
{
    return modulo(floor_int(at / size), count);
}

static Material ground_at(const Grid *grid, Vec at)
{
    const int x = square_of(at.x, grid->size.x, grid->across);
    const int y = square_of(at.y, grid->size.y, grid->down);
    if ((x + y) % 2 == 0)
        return MATERIAL_FIELD;
    return (x * 7 + y * 13) % 5 < 3 ? MATERIAL_FIELD_LIGHT : MATERIAL_FIELD_DARK;
}

static bool in_cloud(const Grid *grid, Vec at)
{
    const Vec cells = {at.x / (3 * grid->size.x), at.y / (3 * grid->size.y)};
    Rng rng = rng_at(square_of(at.x, 3 * grid->size.x, grid->across),
                     square_of(at.y, 3 * grid->size.y, grid->down));
    const uint64_t bits = rng_next(&rng);
    const Vec off = {cells.x - floor(cells.x) - 0.5, cells.y - floor(cells.y) - 0.5};
    return bits % 3 == 0 && vec_dot(off, off) < 0.03 + 0.012 * (double)(bits >> 8 & 7);
}

static Material sky_along(const Grid *clouds, Vec3 eye, Vec3 ray)
{
    const double rise = ray.z * ray.z / vec3_dot(ray, ray);
    if (rise < 0.008)
        return MATERIAL_SKY_LOW;
    const Vec out = vec_scale(vec3_flat(ray), CLOUDS_ABOVE / ray.z);
    if (vec_dot(out, out) < CLOUD_RANGE * CLOUD_RANGE &&
        in_cloud(clouds, vec_add(vec3_flat(eye), out)))
        return MATERIAL_CLOUD;
    return rise < 0.12 ? MATERIAL_SKY : MATERIAL_SKY_HIGH;
}

void horizon_draw(Raster *raster, Torus world, bool textured)
{
    const Lens *const lens = &raster->lens;
    const Grid fields = grid_of(world, FIELD_SIZE);
    Grid clouds = grid_of(world, 3 * CLOUD_SIZE);
    clouds.size = vec_scale(clouds.size, 1.0 / 3);
    /* Further off, a field would be less than a pixel deep, and would only flicker. */
    const double range = sqrt(lens->eye.z * lens->focal.y * FIELD_SIZE);
    uint8_t *pixel = raster->materials;
    for (int y = 0; y < raster->height; y++) {
        const Vec3 middle =
            vec3_along(lens->forward, lens->up, (raster->height / 2.0 - y - 0.5) / lens->focal.y);
        for (int x = 0; x < raster->width; x++) {
            const Vec3 ray =
                vec3_along(middle, lens->right, (x + 0.5 - raster->width / 2.0) / lens->focal.x);
            Material material = ray.z >= 0 ? MATERIAL_SKY : MATERIAL_FIELD;
            if (textured && ray.z >= 0) {
                material = sky_along(&clouds, lens->eye, ray);
            } else if (textured) {
                const Vec out = vec_scale(vec3_flat(ray), lens->eye.z / -ray.z);
                material = vec_dot(out, out) < range * range
                               ? ground_at(&fields, vec_add(vec3_flat(lens->eye), out))
                               : MATERIAL_HAZE;
            }
            *pixel++ = (uint8_t)material;
        }
    }
}

void horizon_mark(const Raster *raster, Canvas *canvas, Rect area, Torus world, Ink ink)
{
    /* Each mark that moves costs a slow link forty bytes. */
    const int reach = canvas->look.detail == DETAIL_FULL ? 6 : 3;
    static const double CLOSE = 70; /* metres, within which a mark is larger */
    const Vec size = grid_of(world, 0.8 * FIELD_SIZE).size;
    const int column = round_int(raster->lens.eye.x / size.x);
    const int row = round_int(raster->lens.eye.y / size.y);
    for (int y = row - reach; y <= row + reach; y++) {
        for (int x = column - reach; x <= column + reach; x++) {
            const Vec3 seen = raster_see(raster, (Vec3){x * size.x, y * size.y, 0});
            Vec pixel;
            if (!raster_project(raster, seen, &pixel) || !raster_shows(raster, pixel, DBL_MAX))
                continue;
            const Cell *const cell =
                canvas_at(canvas, area.x + (int)pixel.x, area.y + (int)pixel.y / 2);
            if (cell != NULL && cell->glyph == ' ')
                canvas_stamp(canvas, area.x + (int)pixel.x, area.y + (int)pixel.y / 2,
                             seen.z < CLOSE ? '*' : '.', ink, 0);
        }
    }
}
