#include "view/chase/models.h"

#include "base/rng.h"
#include "base/trig.h"
#include "track/land.h"

static const double SIGHT_MAX = 800, RISE_OVER = 160; /* things rise from the ground as they near */
static const double HAZY_BEYOND = 430;
static const double PEAK_ABOVE = 75;
static const double HULL_HEIGHT = 1.2; /* above the wheels */
enum { HILL_SIDES = 8, RING_SIDES = 16, PYLON_BANDS = 4, STRIPES = 9 };

/* In the plane's own metres: x to the right, y ahead, z up. */
static const struct {
    Material material;
    int count;
    Vec3 corners[4];
} FACES[] = {
    {MATERIAL_WING, 4, {{0, 1.7, 0}, {3.6, 1, 0.3}, {3.6, -0.5, 0.3}, {0, -0.8, 0}}},
    {MATERIAL_TRIM, 4, {{3.6, 1, 0.3}, {4.8, 0.7, 0.4}, {4.8, -0.3, 0.4}, {3.6, -0.5, 0.3}}},
    {MATERIAL_WING, 3, {{0, -2.6, 0.1}, {1.5, -3.7, 0.1}, {0, -3.7, 0.1}}},
    {MATERIAL_HULL, 4, {{0, 3.6, 0.2}, {0.55, 1, 0.3}, {0.2, -3.4, 0.2}, {0, 0.6, 0.8}}},
    {MATERIAL_TRIM, 3, {{0, -2.4, 0.3}, {0.05, -3.7, 1.7}, {0.05, -3.7, 0.3}}},
};

Vec3 models_nearest(const Raster *raster, Torus world, Vec at, double height)
{
    const Vec eye = vec3_flat(raster->lens.eye);
    return vec3_of(vec_add(eye, torus_delta(world, eye, at)), height);
}

static void draw_strip(Raster *raster, Vec3 start, Vec way, Vec size, Material material)
{
    const Vec3 along = vec3_of(way, 0);
    const Vec3 across = vec3_of(vec_right(way), 0);
    const Vec3 end = vec3_along(start, along, size.y);
    const Vec3 corners[] = {
        vec3_along(start, across, -size.x / 2), vec3_along(start, across, size.x / 2),
        vec3_along(end, across, size.x / 2), vec3_along(end, across, -size.x / 2)};
    raster_polygon(raster, corners, COUNT_OF(corners), material);
}

static void draw_runway(Raster *raster, const Track *track)
{
    static const double BEHIND_START = 25;
    const Vec way = track->stations[0].tangent;
    const Vec3 start = models_nearest(raster, track->info.world, land_runway(track), 0);
    const Vec3 along = vec3_of(way, 0);
    draw_strip(raster, vec3_along(start, along, -BEHIND_START), way,
               (Vec){LAND_RUNWAY_WIDTH, BEHIND_START + LAND_RUNWAY_LENGTH}, MATERIAL_RUNWAY);
    for (int i = 0; i < STRIPES; i++)
        draw_strip(raster,
                   vec3_along(vec3_of(vec3_flat(start), 0.05), along,
                              (i + 0.5) * LAND_RUNWAY_LENGTH / STRIPES),
                   way, (Vec){1, 9}, MATERIAL_STRIPE);
}

static void draw_hill(Raster *raster, Vec3 top, double radius, bool hazy)
{
    static const Material shades[HILL_SIDES] = {
        MATERIAL_HILL_DARK, MATERIAL_HILL, MATERIAL_HILL_LIT,  MATERIAL_HILL,
        MATERIAL_HILL_LIT,  MATERIAL_HILL, MATERIAL_HILL_DARK, MATERIAL_HILL};
    static const double TO_CORNER = 1.0824; /* over the distance to a side */
    const Vec centre = vec3_flat(top);
    const double cap = top.z > PEAK_ABOVE && !hazy ? 0.25 : 0;
    for (int side = 0; side < HILL_SIDES; side++) {
        const Vec3 left =
            vec3_of(vec_along(centre, trig_direction(45 * side - 22.5), TO_CORNER * radius), 0);
        const Vec3 right =
            vec3_of(vec_along(centre, trig_direction(45 * side + 22.5), TO_CORNER * radius), 0);
        const Vec3 slope[] = {left, right, vec3_lerp(top, right, cap), vec3_lerp(top, left, cap)};
        const Vec3 peak[] = {slope[3], slope[2], top};
        raster_polygon(raster, slope, COUNT_OF(slope), hazy ? MATERIAL_HILL_FAR : shades[side]);
        if (cap > 0)
            raster_polygon(raster, peak, COUNT_OF(peak), MATERIAL_PEAK);
    }
}

/* A cylinder looks like a board that faces the eye. */
static void draw_pylon(Raster *raster, Vec3 top, double radius)
{
    const Vec3 across = vec3_of(vec_right(vec_unit(vec3_flat(vec3_sub(top, raster->lens.eye)))), 0);
    for (int band = 0; band < PYLON_BANDS; band++) {
        const Vec3 low = vec3_of(vec3_flat(top), top.z * band / PYLON_BANDS);
        const Vec3 high = vec3_of(vec3_flat(top), top.z * (band + 1) / PYLON_BANDS);
        const Vec3 corners[] = {vec3_along(low, across, -radius), vec3_along(low, across, radius),
                                vec3_along(high, across, radius),
                                vec3_along(high, across, -radius)};
        const Material material = band % 2 == 0 ? MATERIAL_PYLON_BAND : MATERIAL_PYLON;
        raster_polygon(raster, corners, COUNT_OF(corners), material);
        raster_line(raster, low, high, material);
    }
}

void models_draw_land(Raster *raster, const Track *track)
{
    const TrackInfo *const info = &track->info;
    const double sight = lesser(SIGHT_MAX, lesser(info->world.width, info->world.height) / 2);
    draw_runway(raster, track);
    for (int i = 0; i < info->landmark_count; i++) {
        const Landmark *const mark = &info->landmarks[i];
        const double distance = torus_distance(info->world, vec3_flat(raster->lens.eye), mark->at);
        const double risen = lesser(1, ((mark->pylon ? 0.75 : 1) * sight - distance) / RISE_OVER);
        const Vec3 top = models_nearest(raster, info->world, mark->at, mark->height * risen);
        if (risen <= 0 || raster_see(raster, top).z < -mark->radius - mark->height)
            continue;
        if (mark->pylon)
            draw_pylon(raster, top, mark->radius);
        else
            draw_hill(raster, top, mark->radius, distance - mark->radius > HAZY_BEYOND);
    }
}

void models_draw_ring(Raster *raster, const Track *track, int gate, Material material)
{
    static const double OUTER = 1.12;
    const Station *const station = &track->stations[track->gates[gate % track->gate_count].station];
    const Vec3 centre = models_nearest(raster, track->info.world, station->at, station->height);
    Vec3 last = centre;
    for (int side = 0; side <= RING_SIDES; side++) {
        const Vec round = vec_scale(trig_direction(360.0 * side / RING_SIDES), station->half_width);
        const Vec3 next = vec3_along(
            centre, vec3_of(vec_scale(vec_right(station->tangent), round.x), round.y), 1);
        const Vec3 band[] = {last, next, vec3_lerp(centre, next, OUTER),
                             vec3_lerp(centre, last, OUTER)};
        if (side > 0) {
            raster_polygon(raster, band, COUNT_OF(band), material);
            raster_line(raster, last, next, material);
        }
        last = next;
    }
}

/* Each face is drawn twice, mirrored. A `material` of MATERIAL_COUNT leaves each its own. */
static void draw_faces(Raster *raster, Vec3 at, const Flight *axes, Material material, bool filled)
{
    const Vec3 right = vec3_right(axes->nose, axes->up);
    for (int i = 0; i < 2 * COUNT_OF(FACES); i++) {
        const int count = FACES[i / 2].count;
        const Material own = material == MATERIAL_COUNT ? FACES[i / 2].material : material;
        Vec3 corners[4] = {{0}};
        for (int j = 0; j < count; j++) {
            const Vec3 corner = FACES[i / 2].corners[j];
            corners[j] =
                vec3_along(vec3_along(vec3_along(at, right, i % 2 == 0 ? corner.x : -corner.x),
                                      axes->nose, corner.y),
                           axes->up, corner.z);
        }
        if (filled)
            raster_polygon(raster, corners, count, own);
        raster_line(raster, corners[0], corners[1], own);
    }
}

static Vec3 hull_of(const Raster *raster, Torus world, const Body *body)
{
    return models_nearest(raster, world, body->position, body->air.height + HULL_HEIGHT);
}

void models_draw_plane(Raster *raster, Torus world, const Body *body)
{
    draw_faces(raster, hull_of(raster, world, body), &body->air, MATERIAL_COUNT, true);
}

void models_draw_ghost(Raster *raster, Torus world, const Body *body, Material material)
{
    draw_faces(raster, hull_of(raster, world, body), &body->air, material, false);
}

/* The light is from behind, so the shadow stays in view, and the higher the further ahead. */
void models_draw_shadow(Raster *raster, const TrackInfo *info, const Body *body)
{
    static const double AHEAD = 1.7, CLEAR = 0.3;
    const Vec way = vec_unit(vec3_flat(body->air.nose));
    const double above = body->air.height - land_height(info, body->position);
    const Vec at = vec_along(body->position, way, AHEAD * above);
    const double ground = land_height(info, at);
    const Flight flat = {.nose = vec3_of(way, 0), .up = {0, 0, 1}};
    if (ground <= body->air.height)
        draw_faces(raster,
                   models_nearest(raster, info->world, at, ground + (ground > 0 ? CLEAR : 0)),
                   &flat, MATERIAL_SHADOW, true);
}

void models_draw_wreck(Raster *raster, Torus world, const Body *body, double age)
{
    enum { SPARKS = 28 };
    const Vec3 centre = hull_of(raster, world, body);
    Rng rng = {1};
    for (int i = 0; i < SPARKS; i++) {
        const Vec flat = trig_direction(rng_between(&rng, 0, 360));
        const Vec3 way = vec3_unit(vec3_of(flat, rng_between(&rng, 0, 2)));
        const double reach = rng_between(&rng, 3, 9) * sqrt(age + 0.05);
        raster_line(raster, vec3_along(centre, way, reach * age), vec3_along(centre, way, reach),
                    i % 3 == 0 ? MATERIAL_WING : MATERIAL_FIRE);
    }
}
