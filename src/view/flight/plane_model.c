#include "view/flight/plane_model.h"

#include "base/rng.h"
#include "base/trig.h"
#include "track/land.h"
#include "view/chase/copies.h"

static const double HULL_HEIGHT = 1.2; /* above the wheels */
enum { WING, TRIM, GLASS, COAT_COUNT };

/* The wings and the fin are wedges, so that they have some body from every side. */
static const MeshFace FACES[] = {
    {WING, 4, {{0, 2.3, 0.2}, {3.6, 1.5, 0.5}, {3.6, -0.9, 0.25}, {0, -1.3, -0.15}}},
    {TRIM, 4, {{3.6, 1.5, 0.5}, {5, 0.9, 0.6}, {5, -0.6, 0.42}, {3.6, -0.9, 0.25}}},
    {WING, 4, {{0, -1.3, -0.15}, {3.6, -0.9, 0.25}, {3.6, -0.7, 0.05}, {0, -1, -0.4}}},
    {TRIM, 4, {{0, -3.1, 0.2}, {1.7, -3.6, 0.2}, {1.7, -4.4, 0.1}, {0, -4.3, 0.1}}},
    {TRIM, 3, {{0, 4.8, 0.6}, {0.75, 1.6, 0.45}, {0, 1.6, 0.95}}},
    {TRIM, 3, {{0, 4.8, 0.6}, {0.75, 1.6, 0.45}, {0, 1.6, -0.6}}},
    {TRIM, 4, {{0, 1.6, 0.95}, {0.75, 1.6, 0.45}, {0.25, -3.8, 0.25}, {0, -3.8, 0.42}}},
    {TRIM, 4, {{0, 1.6, -0.6}, {0.75, 1.6, 0.45}, {0.25, -3.8, 0.25}, {0, -3.8, 0}}},
    {GLASS, 3, {{0, 1.8, 0.9}, {0.58, 0.7, 0.65}, {0, 0.6, 1.35}}},
    {GLASS, 3, {{0, 0.6, 1.35}, {0.58, 0.7, 0.65}, {0, -0.8, 0.75}}},
    {WING, 3, {{0, -2.2, 0.55}, {0, -4.1, 1.9}, {0.3, -3.7, 0.3}}},
    {WING, 3, {{0, -4.1, 1.9}, {0.3, -3.7, 0.3}, {0, -4.4, 0.2}}},
};
static const Mesh PLANE = {FACES, COUNT_OF(FACES)};

Placing plane_model_placing(const Body *body)
{
    return (Placing){vec3_of(body->position, body->air.height + HULL_HEIGHT), body->air.nose,
                     body->air.up};
}

static Placing placing_in_view(const Raster *raster, Torus world, const Body *body)
{
    Placing placing = plane_model_placing(body);
    placing.at = copies_nearest(raster, world, body->position, placing.at.z);
    return placing;
}

static void mix_coats(const Climate *climate, Coat coats[COAT_COUNT])
{
    _Static_assert((int)MESH_TONES == (int)CLIMATE_TONES, "a climate has a colour for each tone");
    for (int tone = 0; tone < MESH_TONES; tone++) {
        const Ink inks[COAT_COUNT] = {[WING] = {climate->wing[tone], RED},
                                      [TRIM] = {climate->trim[tone], WHITE},
                                      [GLASS] = {234, BLACK}};
        for (int i = 0; i < COAT_COUNT; i++)
            coats[i].tones[tone] = (Paint){.ink = inks[i],
                                           .emphasis = EMPHASIS_VEHICLE,
                                           .solid = tone > 0 || i == TRIM,
                                           .letter = '='};
    }
}

void plane_model_draw(Raster *raster, const Climate *climate, const TrackInfo *info,
                      const Body *body)
{
    Coat coats[COAT_COUNT];
    mix_coats(climate, coats);
    const Placing placing = placing_in_view(raster, info->world, body);
    raster->layer = LAYER_FRONT;
    mesh_draw(raster, PLANE, &placing, coats);
}

void plane_model_draw_ghost(Raster *raster, Torus world, const Body *body, Paint paint)
{
    static const Vec3 wires[][2] = {
        {{0, 2, 0.2}, {5, 0.2, 0.5}},     {{0, 2, 0.2}, {-5, 0.2, 0.5}},
        {{0, 4.8, 0.6}, {0, -3.9, 0.3}},  {{-1.8, -3.7, 0.3}, {1.8, -3.7, 0.3}},
        {{0, -3.7, 0.3}, {0, -4.1, 1.9}},
    };
    const Placing placing = placing_in_view(raster, world, body);
    raster->layer = LAYER_SOLID;
    for (int i = 0; i < COUNT_OF(wires); i++)
        raster_line(raster, mesh_place(&placing, wires[i][0]), mesh_place(&placing, wires[i][1]),
                    0.25, paint);
}

/* The shadow is cast forward so that it stays in view: the higher the plane, the further ahead. */
void plane_model_draw_shadow(Raster *raster, const Climate *climate, const TrackInfo *info,
                             const Body *body)
{
    static const double AHEAD = 1.7;
    const Vec way = vec_unit(vec3_flat(body->air.nose));
    const double above = body->air.height - land_height(info, body->position);
    const Vec at = vec_along(body->position, way, AHEAD * above);
    const double ground = land_height(info, at);
    if (ground > body->air.height)
        return;
    const Placing flat = {
        copies_nearest(raster, info->world, at, ground), vec3_of(way, 0), {0, 0, 1}};
    MeshFace faces[COUNT_OF(FACES)];
    for (int i = 0; i < COUNT_OF(FACES); i++) {
        faces[i] = FACES[i];
        for (int j = 0; j < faces[i].count; j++) {
            const Vec3 corner = mesh_place(&flat, faces[i].corners[j]);
            faces[i].corners[j].z = ground > 0 ? land_height(info, vec3_flat(corner)) - ground : 0;
        }
    }
    raster->layer = LAYER_DECAL;
    mesh_draw_plain(raster, (Mesh){faces, COUNT_OF(faces)}, &flat,
                    (Paint){.ink = {climate->shadow, BLACK}, .letter = '~'});
}

static Vec3 way_upward(Rng *rng)
{
    const Vec flat = trig_direction(rng_between(rng, 0, 360));
    return vec3_unit(vec3_of(flat, rng_between(rng, 0.1, 1.6)));
}

static void draw_pieces(Raster *raster, const Climate *climate, Vec3 centre, double age)
{
    enum { PIECES = 16 };
    Coat coats[COAT_COUNT];
    mix_coats(climate, coats);
    Rng rng = {2};
    for (int i = 0; i < PIECES; i++) {
        const Vec3 way = way_upward(&rng);
        Vec3 at = vec3_along(centre, way, rng_between(&rng, 8, 15) * sqrt(age));
        at.z -= 6 * age * age;
        Vec3 corners[3];
        for (int j = 0; j < COUNT_OF(corners); j++) {
            const Vec spin = trig_direction(50 * i + 110 * j + 600 * age);
            corners[j] = vec3_along(vec3_along(at, raster->lens.right, 0.6 * spin.x),
                                    raster->lens.up, 0.45 * spin.y);
        }
        raster_polygon(raster, corners, COUNT_OF(corners),
                       coats[i % 3 == 0 ? TRIM : WING].tones[MESH_TONES - 1 - i % 2]);
    }
}

void plane_model_draw_wreck(Raster *raster, const Climate *climate, const TrackInfo *info,
                            const Body *body, double age)
{
    enum { BALLS = 18 };
    static const Paint cooling[] = {
        {{231, WHITE}, 1, true, 0},    {{226, YELLOW}, 1, true, 0}, {{214, YELLOW}, 1, false, '*'},
        {{202, RED}, 1, false, '*'},   {{124, RED}, 1, false, '@'}, {{239, BLACK}, 1, false, '@'},
        {{236, BLACK}, 1, false, '@'},
    };
    const Vec3 centre = placing_in_view(raster, info->world, body).at;
    raster->layer = LAYER_FRONT;
    Rng rng = {1};
    for (int i = 0; i < BALLS; i++) {
        /* The outer ones cool first, and are drawn behind the hot core. */
        const double out = i / (BALLS - 1.0);
        Vec3 at = vec3_along(centre, way_upward(&rng), (0.8 + 5 * out) * sqrt(age + 0.03));
        at.z += 2.5 * age * age;
        const double behind = out * 2 - vec3_dot(vec3_sub(at, centre), raster->lens.forward);
        const int heat = (int)((0.65 * age + 0.5 * out) * COUNT_OF(cooling));
        raster_ball(raster, vec3_along(at, raster->lens.forward, behind),
                    rng_between(&rng, 1.3, 2.2) * sqrt(lesser(1, 0.15 + 3 * age)),
                    cooling[lesser_int(heat, COUNT_OF(cooling) - 1)]);
    }
    draw_pieces(raster, climate, centre, age);
}
