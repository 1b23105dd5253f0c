#include "view/camera.h"

#include "base/trig.h"

static const double ROW_METRES = 3.2, ROWS_AT_THAT_SCALE = 22, LARGER_SHARE = 0.95;
static const double LEAD_TIME = 0.75;  /* seconds of travel */
static const double LEAD_AT_REST = 14; /* metres along the nose */
/* The share of the way that the lead goes in a step. It is eased twice, so it starts gently. */
static const double LEAD_EASING = 0.1;
static const double DRIFT_LEAD_TURN = 20; /* degrees */
static const double BOOST_LEAD = 9;       /* m/s */
static const double LEAD_SHARE_MAX = 0.4;
static const double SIGHT_TIME = 1.53; /* seconds ahead that show at the highest speed */
enum { TWO_COLUMNS = 20 }; /* the tolerance from which it moves sideways by two at a time */

/* A drift looks into its bend, and a boost to the speed that it will soon give. */
static Vec wanted_lead(const Body *body, double speed_max)
{
    const Drift *const drift = &body->drift;
    const double gain =
        drift->boost_steps > 0 ? clamp(speed_max - body_speed(body), 0, BOOST_LEAD) : 0;
    const double speed = body_speed(body) + gain;
    const Vec way = trig_rotate(vec_unit(body->velocity), drift->side * DRIFT_LEAD_TURN);
    /* A replay's heading is where the nose pointed, which swings in a drift and a spin. */
    const Vec nose =
        drift->side != 0 || drift->spin_steps > 0 ? way : trig_direction(body->heading);
    return vec_along(vec_scale(way, speed * LEAD_TIME), nose,
                     greater(0, LEAD_AT_REST - speed * LEAD_TIME));
}

void camera_step_follower(Follower *follower, const Body *body, Torus world)
{
    const Vec wanted = wanted_lead(body, follower->speed_max);
    if (!follower->placed)
        *follower = (Follower){true, body->position, wanted, wanted, follower->speed_max};
    follower->subject =
        vec_add(follower->subject, torus_delta(world, follower->subject, body->position));
    follower->aim = vec_lerp(follower->aim, wanted, LEAD_EASING);
    follower->lead = vec_lerp(follower->lead, follower->aim, LEAD_EASING);
}

static Camera centred_on(Rect area, Torus world, Vec cell, Vec centre, int stride)
{
    const Vec corner = {centre.x / cell.x - area.width / 2.0,
                        centre.y / cell.y - area.height / 2.0};
    const int column = stride * round_int(corner.x / stride);
    const int row = round_int(corner.y);
    return (Camera){area,           world, cell, column, row, {column - corner.x, row - corner.y},
                    .follows = true};
}

/* The scale is fixed for a vehicle, since zooming would make the ground shimmer. Up to half a row
 * of the view ahead is lost to moving by whole cells. */
static double row_metres_for(double speed_max)
{
    const double rows_ahead = ROWS_AT_THAT_SCALE * (0.5 + LEAD_SHARE_MAX) - 0.5;
    return greater(ROW_METRES, SIGHT_TIME * speed_max / rows_ahead);
}

Camera camera_follow(const Follower *follower, Rect area, Look look, Torus world)
{
    const double aspect = look.aspect;
    const double rows = lesser(area.height, area.width / aspect);
    /* A larger screen spends nearly all its gain on a larger picture. A smaller one gives up as
     * much of the distance it sees as of the vehicles' size. */
    const double shrink = ROWS_AT_THAT_SCALE / greater(rows, 1);
    const double row_metres =
        row_metres_for(follower->speed_max) * pow(shrink, shrink < 1 ? LARGER_SHARE : 0.5);
    const Vec cell = {row_metres / aspect, row_metres};
    const Vec limit = {area.width * cell.x * LEAD_SHARE_MAX, area.height * cell.y * LEAD_SHARE_MAX};
    const Vec lead = {clamp(follower->lead.x, -limit.x, limit.x),
                      clamp(follower->lead.y, -limit.y, limit.y)};
    /* Each sideways move costs bytes on every row, so a slow link takes more columns at a time. */
    return centred_on(area, world, cell, vec_add(follower->subject, lead),
                      1 + (look_thrift(look) >= TWO_COLUMNS) + 2 * look_is_terse(look));
}

static Vec cell_to_fit(Rect area, double aspect, Vec size)
{
    const double column =
        greater(size.x / greater_int(area.width, 1), size.y / greater_int(area.height, 1) / aspect);
    return (Vec){column, column * aspect};
}

Camera camera_fit_world(Rect area, double aspect, Torus world)
{
    const Vec cell = cell_to_fit(area, aspect, (Vec){world.width, world.height});
    const int width = greater_int(1, round_int(world.width / cell.x));
    const int height = greater_int(1, round_int(world.height / cell.y));
    return (Camera){.area = {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                             width, height},
                    .world = world,
                    .cell = {world.width / width, world.height / height}};
}

Camera camera_fit_box(Rect area, double aspect, Vec low, Vec high)
{
    Camera camera = centred_on(area, (Torus){0, 0}, cell_to_fit(area, aspect, vec_sub(high, low)),
                               vec_lerp(low, high, 0.5), 1);
    camera.slack = (Vec){0, 0};
    camera.follows = false;
    return camera;
}

/* The first copy at or after -margin along one axis, in cells from the area's edge. */
static double first_copy(double at, double period, double margin)
{
    if (period <= 0)
        return at >= -margin ? at : DBL_MAX;
    return at - period * floor_int((at + margin) / period);
}

int camera_project(const Camera *camera, Vec at, double margin, Vec places[CAMERA_COPIES_MAX])
{
    const Vec period = {camera->world.width / camera->cell.x,
                        camera->world.height / camera->cell.y};
    const Vec first = {first_copy(at.x / camera->cell.x - camera->column, period.x, margin),
                       first_copy(at.y / camera->cell.y - camera->row, period.y, margin)};
    const Vec end = {camera->area.width + margin, camera->area.height + margin};
    if (first.x >= end.x || first.y >= end.y)
        return 0;
    places[0] = (Vec){camera->area.x + first.x, camera->area.y + first.y};
    if (period.x <= 0 || (first.x + period.x >= end.x && first.y + period.y >= end.y))
        return 1;
    int count = 0;
    for (int j = 0; count < CAMERA_COPIES_MAX && first.y + j * period.y < end.y; j++)
        for (int i = 0; count < CAMERA_COPIES_MAX && first.x + i * period.x < end.x; i++)
            places[count++] = (Vec){places[0].x + i * period.x, places[0].y + j * period.y};
    return count;
}

bool camera_find(const Camera *camera, Vec at, Vec *place)
{
    Vec places[CAMERA_COPIES_MAX];
    if (camera_project(camera, at, 0, places) == 0)
        return false;
    *place = places[0];
    return true;
}
