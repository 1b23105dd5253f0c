#include "view/chase/chase_camera.h"

#include "base/trig.h"
#include "track/ground.h"
#include "view/chase/section.h"

static const double DISTANCE = 20.5, HEIGHT = 9, DUCKED_HEIGHT = 4.2; /* metres from the vehicle */
static const double SLOPE_FOLLOW = 0.8; /* the share of a hill's slope that the camera takes */
static const double BOOM_LEAST = 0.4;
static const double HEADROOM = 0.7, FOOTROOM = 2.2; /* metres from a deck, and from the ground */

/* `pace` is in radians a second: the value lags a moving target by 2 / pace seconds. */
static void ease(Eased *eased, double target, double pace, double rate_max)
{
    eased->rate += (pace * (target - eased->value) - 2 * eased->rate) * pace * SPORT_DT;
    eased->rate = clamp(eased->rate, -rate_max, rate_max);
    eased->value += eased->rate * SPORT_DT;
}

static Vec way_of(const ChaseCamera *camera)
{
    return trig_direction(camera->yaw.value);
}

static Vec3 focus_of(const ChaseCamera *camera)
{
    return (Vec3){camera->subject.x + camera->glide[0].value,
                  camera->subject.y + camera->glide[1].value,
                  camera->base + camera->glide[2].value};
}

/* At speed it looks mostly where the vehicle goes, so that a drift shows its flank and a spin does
 * not swing the camera. */
static Vec wanted_way(const ChaseCamera *camera, const Quarry *quarry)
{
    static const double SLOW = 9, NOSE = 9, HOVERING_NOSE = 30; /* m/s */
    const Body *const body = quarry->body;
    const Vec nose = body->drift.spin_steps > 0 && camera->placed
                         ? way_of(camera)
                         : trig_direction(body_facing(body));
    return vec_along(vec_scale(nose, quarry->hovers ? HOVERING_NOSE : NOSE),
                     vec_unit(body->velocity), greater(0, body_speed(body) - SLOW));
}

/* Where the eye would be at a share of its usual distance. Closer, it looks down more. */
static Vec3 eye_at(const ChaseCamera *camera, double boom)
{
    const Vec3 focus = focus_of(camera);
    const double back =
        DISTANCE * boom * (1 - 0.1 * camera->rush.value) * (1 - 0.25 * camera->duck.value);
    return vec3_of(vec_along(vec3_flat(focus), way_of(camera), -back),
                   focus.z + lerp(HEIGHT * (1 + boom) / 2, DUCKED_HEIGHT, camera->duck.value) -
                       SLOPE_FOLLOW * camera->slope.value * back);
}

/* The underside of the lowest bridge over a place that is at `height`, or DBL_MAX. */
static double ceiling_over(const Track *track, Vec at, double height)
{
    static const double MARGIN = 2; /* metres */
    double levels[GROUND_LEVELS_MAX];
    for (int i = ground_levels(track, at, MARGIN, levels) - 1; i >= 0; i--)
        if (levels[i] > height + GROUND_CLEARANCE - GROUND_STEP / 2 &&
            ground_on(track, at, levels[i]).station->bridge)
            return levels[i] - SECTION_DECK_THICKNESS;
    return DBL_MAX;
}

/* The top of the highest road at a place, but for a bridge that is clear above it; or -DBL_MAX. */
static double floor_under(const Track *track, Vec3 at)
{
    static const double MARGIN = 1; /* metres */
    double levels[GROUND_LEVELS_MAX];
    const int count = ground_levels(track, vec3_flat(at), MARGIN, levels);
    for (int i = 0; i < count; i++) {
        const Ground ground = ground_on(track, vec3_flat(at), levels[i]);
        if (!ground.station->bridge || at.z > levels[i] - SECTION_DECK_THICKNESS)
            return greater(ground.height, levels[i]);
    }
    return -DBL_MAX;
}

static bool is_bridge_near(const ChaseCamera *camera, const Track *track)
{
    static const double STEP = 7; /* metres */
    static const Vec PLACES[] = {{-3, 0}, {-2, -1}, {-2, 1}, {-1, 0},
                                 {0, 0},  {1, 0},   {2, 0},  {3, 0}};
    const Vec3 focus = focus_of(camera);
    const Vec way = vec_scale(way_of(camera), STEP);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        const double ground = focus.z + camera->slope.value * STEP * PLACES[i].x;
        const Vec at =
            vec_along(vec_along(vec3_flat(focus), way, PLACES[i].x), vec_right(way), PLACES[i].y);
        if (ceiling_over(track, at, ground) < ground + HEIGHT + 2 * HEADROOM)
            return true;
    }
    return false;
}

/* Whether a place may be inside a hill: under a road that is no bridge, or out on the banks. */
static bool is_buried(const Track *track, Vec3 at)
{
    static const double MARGIN = 5; /* metres */
    double levels[GROUND_LEVELS_MAX];
    const int count = ground_levels(track, vec3_flat(at), MARGIN, levels);
    for (int i = 0; i < count; i++)
        if (levels[i] > at.z - FOOTROOM &&
            !ground_on(track, vec3_flat(at), levels[i]).station->bridge)
            return true;
    return count == 0 && track->info.walls;
}

static double room_for_boom(const ChaseCamera *camera, const Track *track)
{
    enum { TRIES = 12 };
    double room = BOOM_LEAST;
    for (int i = 1; i <= TRIES; i++) {
        const double boom = lerp(BOOM_LEAST, 1, (double)i / TRIES);
        if (is_buried(track, eye_at(camera, boom)))
            break;
        room = boom;
    }
    return room;
}

/* What the relief of a track asks of the camera. On the flat it asks nothing. */
typedef struct {
    double slope, height, boom;
    bool duck;
} Relief;

static Relief relief_of(ChaseCamera *camera, const Quarry *quarry)
{
    const Track *const track = quarry->track;
    const Body *const body = quarry->body;
    Relief relief = {.height = body->elevation.height, .boom = 1};
    if (track == NULL || !track->relief)
        return relief;
    const Ground ground = ground_on(track, body->position, camera->base);
    camera->sunk = ground_swallows(&ground, relief.height);
    relief.height = ground.gap ? greater(relief.height, ground.level) : relief.height;
    relief.slope = ground.station != NULL
                       ? ground.station->slope * vec_dot(ground.station->tangent, way_of(camera))
                       : camera->slope.value;
    relief.duck = is_bridge_near(camera, track);
    relief.boom = room_for_boom(camera, track);
    return relief;
}

static void keep_clear(ChaseCamera *camera, const Track *track)
{
    camera->eye = eye_at(camera, camera->boom);
    if (track == NULL || !track->relief)
        return;
    const Vec at = vec3_flat(camera->eye);
    const double road = focus_of(camera).z - camera->slope.value * DISTANCE * camera->boom;
    const double ceiling = ceiling_over(track, at, road);
    camera->eye.z = lesser(camera->eye.z, ceiling - HEADROOM);
    camera->eye.z = lesser(greater(camera->eye.z, floor_under(track, camera->eye) + FOOTROOM),
                           ceiling - HEADROOM);
}

static void place(ChaseCamera *camera, const Quarry *quarry)
{
    *camera = (ChaseCamera){.subject = camera->subject, .base = camera->subject.z, .boom = 1};
    camera->yaw.value = trig_heading(wanted_way(camera, quarry));
    /* Each of these hangs on the one before. */
    camera->slope.value = relief_of(camera, quarry).slope;
    camera->duck.value = relief_of(camera, quarry).duck;
    camera->boom = relief_of(camera, quarry).boom;
    camera->placed = true;
}

static void follow(ChaseCamera *camera, const Quarry *quarry, Relief relief)
{
    static const double YAW_RATE_MAX = 170, GLIDE_SPEED_MAX = 90; /* a second */
    static const double JUMP_LAG = 2.4;                           /* metres */
    const double turn = trig_turn(way_of(camera), wanted_way(camera, quarry));
    ease(&camera->yaw, camera->yaw.value + turn, 12, YAW_RATE_MAX);
    for (int i = 0; i < COUNT_OF(camera->glide); i++)
        ease(&camera->glide[i], 0, 7, GLIDE_SPEED_MAX);
    ease(&camera->slope, relief.slope, 6, DBL_MAX);
    ease(&camera->duck, relief.duck, relief.duck ? 9 : 5, DBL_MAX);
    ease(&camera->rush, quarry->boosting, quarry->boosting ? 9 : 4, DBL_MAX);
    camera->boom = lerp(camera->boom, relief.boom, relief.boom < camera->boom ? 0.3 : 0.04);
    camera->base += relief.slope * vec_dot(quarry->body->velocity, way_of(camera)) * SPORT_DT;
    camera->base = clamp(lerp(camera->base, relief.height, 0.07), relief.height - JUMP_LAG,
                         relief.height + JUMP_LAG / 2);
    camera->shake = greater(0, camera->shake - 0.07);
    camera->steps++;
}

void chase_camera_step(ChaseCamera *camera, const Quarry *quarry)
{
    /* In metres. It glides after a vehicle that has leapt, and cuts to one that has gone further.
     */
    static const double LEAP = 7, CUT = 150;
    const Body *const body = quarry->body;
    const Vec moved = torus_delta(quarry->world, vec3_flat(camera->subject), body->position);
    camera->subject = vec3_of(body->position, body->elevation.height);
    if (!camera->placed || vec_length(moved) > CUT) {
        place(camera, quarry);
    } else if (quarry->rescued ||
               vec_length(moved) > LEAP + body_speed(body) * quarry->steps * SPORT_DT) {
        camera->glide[0].value -= moved.x;
        camera->glide[1].value -= moved.y;
        camera->glide[2].value += camera->base - camera->subject.z;
        camera->base = camera->subject.z;
    }
    const Relief relief = relief_of(camera, quarry);
    for (int i = 0; i < quarry->steps; i++)
        follow(camera, quarry, relief);
    keep_clear(camera, quarry->track);
}

void chase_camera_jolt(ChaseCamera *camera, double strength)
{
    static const double GENTLE = 4, HARDEST = 18; /* m/s */
    camera->shake = greater(camera->shake, clamp((strength - GENTLE) / (HARDEST - GENTLE), 0, 1));
}

Lens chase_camera_level_lens(Vec3 eye, Vec way)
{
    return (Lens){eye, vec3_of(way, 0), vec3_of(vec_right(way), 0), {0, 0, 1}, .zoom = 0};
}

Lens chase_camera_lens(const ChaseCamera *camera, Rect area, Look look, bool calm)
{
    static const double WIDENING = 0.18;
    static const double SHAKE = 0.03, DUCKED_LIFT = 0.13;       /* slopes */
    static const double TAIL_ROW = 0.9, LOWEST_TAIL_ROW = 0.98; /* shares of the height */
    Lens lens = chase_camera_level_lens(camera->eye, way_of(camera));
    lens.zoom = -WIDENING * camera->rush.value;
    const double usual = raster_focal(area, look).y;
    const double focal = usual * (1 + lens.zoom);
    const Vec3 focus = focus_of(camera);
    const double to_tail = vec_length(vec3_flat(vec3_sub(focus, lens.eye))) - BODY_LENGTH / 2;
    const double tail_drop = lens.eye.z - focus.z + camera->slope.value * BODY_LENGTH / 2;
    const int level_horizon = round_int(lesser(
        TAIL_ROW * area.height - usual * HEIGHT / (DISTANCE - BODY_LENGTH / 2), area.height / 2.0));
    const double horizon = lesser(level_horizon + focal * (SLOPE_FOLLOW * camera->slope.value +
                                                           DUCKED_LIFT * camera->duck.value),
                                  LOWEST_TAIL_ROW * area.height - focal * tail_drop / to_tail);
    lens.shift.y = (horizon - area.height / 2.0) / focal;
    if (!calm && !look_is_coarse(look))
        lens.shift =
            vec_along(lens.shift, trig_direction(77.0 * camera->steps), SHAKE * camera->shake);
    return lens;
}

Camera chase_camera_for_mouse(const ChaseCamera *camera, Rect area, Look look)
{
    return (Camera){.area = area, .ahead = vec_scale(way_of(camera), raster_focal(area, look).x)};
}
