#include "view/chase/item_models.h"

#include "base/trig.h"
#include "items/oil.h"
#include "items/shot.h"
#include "items/tow.h"
#include "items/wave.h"
#include "view/chase/copies.h"
#include "view/chase/landscape.h"
#include "view/item_ink.h"

static const double MODEL_RADIUS = 8;

typedef struct {
    Raster *raster;
    const Race *race;
    int player;
    bool calm;
} Set;

/* Draws one copy of an effect, whose anchor is on the ground at `foot`. */
typedef void Draw(const Set *set, const ItemEffect *effect, Vec3 foot);

static Paint paint_of(Ink ink, char letter)
{
    return (Paint){ink, EMPHASIS_VEHICLE, true, letter};
}

static Paint item_paint(ItemKind kind)
{
    return paint_of(item_ink(kind), item_of(kind)->letter);
}

/* Without colour this is drawn in its letter, and not filled in as vehicles are. */
static Paint lettered(ItemKind kind, char letter)
{
    return (Paint){item_ink(kind), EMPHASIS_VEHICLE, false, letter};
}

/* So far to the eye's right of a place, and so far above it. */
static Vec3 facing(const Raster *raster, Vec3 at, double right, double up)
{
    return vec3_along((Vec3){at.x, at.y, at.z + up}, raster->lens.right, right);
}

/* A letter on the near side of a thing of some radius. */
static void label(Raster *raster, Vec3 at, double radius, Paint paint)
{
    static const double FURTHEST = 120; /* metres; beyond this, letters would litter the horizon */
    if (raster_see(raster, at).z < FURTHEST)
        raster_stamp(raster, vec3_along(at, vec3_unit(vec3_sub(raster->lens.eye, at)), radius),
                     paint);
}

/* A diamond that hovers, and turns unless the picture is to be still. */
static void draw_box(const Set *set, Vec3 foot)
{
    static const double HALF = BOX_SIZE / 2, HOVER = 0.4;
    static const Ink SHADED = {37, BLUE};
    Raster *const raster = set->raster;
    const bool still = set->calm || look_is_coarse(raster->look);
    const double ridge = still ? 0.3 : modulo(set->race->tick, 60) / 30.0 - 1;
    const Vec3 middle = facing(raster, foot, 0, HOVER + HALF);
    const Vec3 top = facing(raster, middle, 0, HALF);
    const Vec3 bottom = facing(raster, middle, 0, -HALF);
    const Vec3 edge = facing(raster, middle, ridge * HALF, 0);
    const Vec3 left[] = {top, facing(raster, middle, -HALF, 0), bottom};
    const Vec3 right[] = {top, facing(raster, middle, HALF, 0), bottom};
    const Vec3 facet[] = {top, edge, bottom};
    raster_polygon(raster, left, COUNT_OF(left), paint_of(ITEM_INK_BOX, '?'));
    raster_polygon(raster, right, COUNT_OF(right), paint_of(ITEM_INK_BOX, '?'));
    raster->layer = LAYER_DECAL;
    if (look_is_rich(raster->look))
        raster_polygon(raster, facet, COUNT_OF(facet), paint_of(SHADED, '?'));
    raster->layer = LAYER_SOLID;
    label(raster, middle, HALF, paint_of(ITEM_INK_BOX, '?'));
}

/* A flat slick would be a sliver from far off, or hide behind a car, so it bubbles and spouts. */
static void draw_oil(const Set *set, const ItemEffect *oil, Vec3 foot)
{
    enum { CORNERS = 8 };
    Raster *const raster = set->raster;
    const double radius = OIL_RADIUS * item_ink_oil_spread(oil, set->race->tick);
    const Station *const road = track_station_at(set->race->track, oil->pos.distance);
    Vec3 corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Vec out = vec_scale(trig_direction(360.0 * i / CORNERS), radius);
        corners[i] = vec3_of(vec_add(vec3_flat(foot), out),
                             foot.z + 0.1 + road->slope * vec_dot(road->tangent, out));
    }
    raster->layer = LAYER_DECAL;
    raster_polygon(raster, corners, CORNERS, item_paint(ITEM_OIL));
    raster->layer = LAYER_SOLID;
    for (int i = -1; i <= 1; i++)
        raster_ball(raster, facing(raster, foot, 0.55 * i * radius, 0.2),
                    radius * (i == 0 ? 0.4 : 0.26), item_paint(ITEM_OIL));
    const Vec3 spout = facing(raster, foot, 0, radius);
    raster_line(raster, foot, spout, 0.3, item_paint(ITEM_OIL));
    raster_ball(raster, spout, 0.28 * radius, item_paint(ITEM_OIL));
    label(raster, facing(raster, spout, 0, 0.6), radius, item_paint(ITEM_OIL));
}

static void draw_shot(const Set *set, const ItemEffect *shot, Vec3 foot)
{
    static const double RADIUS = 1.1, TAIL = 4;
    Raster *const raster = set->raster;
    const Vec3 ball = facing(raster, foot, 0, RADIUS + 0.3);
    const Vec way = track_station_at(set->race->track, shot->pos.distance)->tangent;
    raster_line(raster, ball, vec3_along(ball, vec3_of(way, -0.2), -TAIL), 0.4,
                paint_of(INK_ACCENT, '.'));
    raster_ball(raster, ball, RADIUS, item_paint(ITEM_SHOT));
    label(raster, ball, RADIUS, item_paint(ITEM_SHOT));
}

/* The lane that a shot at the player holds is marked on the road, under them and on ahead. */
static void draw_lane(const Set *set, const ItemEffect *shot)
{
    enum { FIRST = -2, LAST = 7 };
    static const double PITCH = 6, DASH = 4, HALF_WIDTH = 0.9; /* metres */
    if (shot->target != set->player || !shot_is_locked(shot, set->race->tick))
        return;
    const Track *const track = set->race->track;
    const Racer *const target = &set->race->racers[shot->target];
    const Vec here =
        vec3_flat(copies_nearest(set->raster, track->info.world, target->body.position, 0));
    set->raster->layer = LAYER_DECAL;
    for (int dash = FIRST; dash <= LAST; dash++) {
        Vec3 corners[4];
        for (int i = 0; i < COUNT_OF(corners); i++) {
            const TrackPos pos = {target->progress.pos.distance + dash * PITCH + (i < 2 ? 0 : DASH),
                                  shot->pos.lateral + (i % 3 == 0 ? -HALF_WIDTH : HALF_WIDTH)};
            const Vec offset =
                torus_delta(track->info.world, target->body.position, track_position(track, pos));
            corners[i] = vec3_of(vec_add(here, offset), track_height(track, pos.distance) + 0.15);
        }
        raster_polygon(set->raster, corners, COUNT_OF(corners), lettered(ITEM_SHOT, '!'));
    }
    set->raster->layer = LAYER_SOLID;
}

/* An arch over the vehicle, which hides little of the road. */
static void draw_shield(const Set *set, const ItemEffect *shield, Vec3 foot)
{
    enum { SIDES = 8 };
    static const double HALF_WIDTH = 3.8, HEIGHT = 3.9;
    if (!item_ink_shows_shield(shield, set->race->tick, set->calm))
        return;
    for (int i = 0; i < SIDES; i++) {
        const Vec from = trig_direction(180.0 * i / SIDES);
        const Vec to = trig_direction(180.0 * (i + 1) / SIDES);
        raster_line(set->raster, facing(set->raster, foot, HALF_WIDTH * from.x, HEIGHT * from.y),
                    facing(set->raster, foot, HALF_WIDTH * to.x, HEIGHT * to.y), 0.3,
                    lettered(ITEM_SHIELD, 2 * i < SIDES ? ')' : '('));
    }
    for (int side = -1; side <= 1 && set->raster->look.depth == DEPTH_NONE; side += 2)
        label(set->raster, facing(set->raster, foot, side * HALF_WIDTH, HEIGHT / 3), 1,
              paint_of(item_ink(ITEM_SHIELD), side < 0 ? '(' : ')'));
}

static void draw_tow(const Set *set, const ItemEffect *tow)
{
    static const double HEIGHT = 1.2;
    const Race *const race = set->race;
    const Torus world = race->track->info.world;
    const Body *const owner = &race->racers[tow->owner].body;
    const Body *const target = &race->racers[tow->target].body;
    const Vec3 from =
        copies_nearest(set->raster, world, owner->position, owner->elevation.height + HEIGHT);
    const Vec3 to =
        vec3_of(vec_add(vec3_flat(from), torus_delta(world, owner->position, target->position)),
                target->elevation.height + HEIGHT);
    const Vec3 hook = vec3_lerp(from, to, tow_cast(tow, race->tick));
    if (!raster_may_show(set->raster, hook, tow_item.reach) ||
        raster_see(set->raster, hook).z > LANDSCAPE_SIGHT)
        return;
    raster_line(set->raster, from, hook, 0.25, paint_of(item_ink(ITEM_TOW), '+'));
    label(set->raster, hook, BODY_LENGTH, item_paint(ITEM_TOW));
}

/* Streaks beside the vehicle, as well as the flame that any boost has. */
static void draw_turbo(const Set *set, const ItemEffect *turbo, Vec3 foot)
{
    const Vec way = trig_direction(set->race->racers[turbo->owner].body.heading);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 root =
            vec3_of(vec_along(vec3_flat(foot), vec_right(way), 2.9 * side), foot.z + 0.5);
        raster_line(set->raster, root, vec3_along(root, vec3_of(way, 0), -BODY_LENGTH), 0.3,
                    item_paint(ITEM_TURBO));
    }
}

/* A wall that can be seen through, on the player's level, with a solid crest. */
static void draw_front(const Set *set, Vec3 foot, Vec way, double height)
{
    Raster *const raster = set->raster;
    const Vec span = vec_scale(vec_right(way), LANDSCAPE_SIGHT);
    const Vec left = vec_sub(vec3_flat(foot), span);
    const Vec right = vec_add(vec3_flat(foot), span);
    const Vec3 wall[] = {vec3_of(left, foot.z), vec3_of(left, foot.z + height),
                         vec3_of(right, foot.z + height), vec3_of(right, foot.z)};
    raster_line(raster, wall[1], wall[2], 0.35, item_paint(ITEM_WAVE));
    raster->layer = LAYER_STAMP;
    if (!look_is_coarse(raster->look))
        raster_polygon(raster, wall, COUNT_OF(wall), (Paint){item_ink(ITEM_WAVE), 2, false, '~'});
    raster->layer = LAYER_SOLID;
}

static void draw_wave(const Set *set, const ItemEffect *wave)
{
    static const double HEIGHT = 3;
    const Race *const race = set->race;
    const Torus world = race->track->info.world;
    const Vec eye = vec3_flat(set->raster->lens.eye);
    const double risen = clamp((race->tick - wave->born) / (double)WAVE_RISE_STEPS, 0.1, 1);
    WaveFront fronts[WAVE_FRONTS_MAX];
    const int count = wave_fronts(wave, world, race->tick, fronts);
    for (const WaveFront *front = fronts; front < fronts + count; front++) {
        const double apart = vec_dot(front->way, torus_delta(world, eye, front->at));
        if (fabs(apart) < LANDSCAPE_SIGHT)
            draw_front(set,
                       vec3_of(vec_along(eye, front->way, apart),
                               race->racers[set->player].body.elevation.ground),
                       front->way, risen * HEIGHT);
    }
}

/* The copies of a place that are worth drawing. */
static int find_copies(const Set *set, const Route *route, Vec3 at, double distance,
                       Vec3 copies[COPIES_MAX])
{
    const int count = copies_in_view(set->raster, set->race->track->info.world, at, MODEL_RADIUS,
                                     LANDSCAPE_SIGHT, copies);
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (route_shows(route, set->raster, distance, copies[i]))
            copies[kept++] = copies[i];
    return kept;
}

static const struct {
    Draw *draw;
    bool carried;                                            /* it is anchored to its owner */
    void (*whole)(const Set *set, const ItemEffect *effect); /* once, with no anchor */
} MODELS[ITEM_KIND_COUNT] = {
    [ITEM_OIL] = {.draw = draw_oil},
    [ITEM_SHIELD] = {.draw = draw_shield, .carried = true},
    [ITEM_SHOT] = {.draw = draw_shot, .whole = draw_lane},
    [ITEM_TOW] = {.whole = draw_tow},
    [ITEM_TURBO] = {.draw = draw_turbo, .carried = true},
    [ITEM_WAVE] = {.whole = draw_wave},
};

static void draw_effect(const Set *set, const Route *route, const ItemEffect *effect)
{
    const Racer *const owner = &set->race->racers[effect->owner];
    if (MODELS[effect->kind].whole != NULL)
        MODELS[effect->kind].whole(set, effect);
    if (MODELS[effect->kind].draw == NULL)
        return;
    Vec3 copies[COPIES_MAX];
    const int count =
        MODELS[effect->kind].carried
            ? find_copies(set, route, vec3_of(owner->body.position, owner->body.elevation.height),
                          owner->progress.distance, copies)
            : find_copies(set, route, vec3_of(effect->at, effect->height), effect->pos.distance,
                          copies);
    for (int i = 0; i < count; i++)
        MODELS[effect->kind].draw(set, effect, copies[i]);
}

void item_models_draw(Raster *raster, const Route *route, const RaceView *race_view)
{
    const Set set = {raster, race_view->race, race_view->player, race_view->viewing.calm};
    const Items *const items = &set.race->kit;
    raster->layer = LAYER_SOLID;
    for (int i = 0; i < items->boxes.count; i++) {
        const Box box = boxes_at(&items->boxes, set.race->track, i);
        Vec3 copies[COPIES_MAX];
        const int count =
            find_copies(&set, route, vec3_of(box.at, box.height), box.pos.distance, copies);
        for (int copy = 0; copy < count && boxes_is_there(&items->state, i); copy++)
            draw_box(&set, copies[copy]);
    }
    for (int i = 0; i < items->state.effect_count; i++)
        draw_effect(&set, route, &items->state.effects[i]);
}
