#include "playground/cones.h"

#include "base/trig.h"

enum { STAND_AFTER_STEPS = 5 * SPORT_STEPS_PER_SECOND };
static const double VEHICLE_RADIUS = 3.2, CONE_HEIGHT = 2.5;
static const double BOUNCE = 0.3;      /* the share of a closing speed that is given back */
static const double NOSE_SPREAD = 0.3; /* how far aside a rounded nose sends what it meets */
static const double LYING_REACH = 1.1; /* radii; a cone on its side sweeps more ground */
static const double SLIDE_LOSS = 20, SLIDE_DRAG = 0.9; /* on asphalt: m/s^2, and a share a second */
static const double TUMBLE = 24;                       /* degrees a metre */

void cones_stand(Cones *cones, const Site *site)
{
    *cones = (Cones){0};
    for (int i = 0; i < site->cone_count; i++)
        cones->items[i].at = site->cones[i].at;
}

/* From the nearest point of a vehicle's spine to a place. */
static Vec from_spine(const Body *vehicle, Torus world, Vec at)
{
    const double reach = CONES_VEHICLE_LENGTH / 2 - VEHICLE_RADIUS;
    const Vec nose = trig_direction(body_facing(vehicle));
    const Vec away = torus_delta(world, vehicle->position, at);
    return vec_along(away, nose, -clamp(vec_dot(away, nose), -reach, reach));
}

static bool strike(Cone *cone, const Site *site, const Body *vehicle)
{
    const Vec away = from_spine(vehicle, site->world, cone->at);
    const double depth = VEHICLE_RADIUS + CONES_RADIUS - vec_length(away);
    if (depth <= 1e-6 || vehicle->elevation.height > site_height(site, cone->at) + CONE_HEIGHT)
        return false;
    const Vec normal = vec_unit(away);
    const double closing = greater(0, vec_dot(vec_sub(vehicle->velocity, cone->velocity), normal));
    /* Without this, a cone that is met head on would be pushed along for ever. */
    const Vec aside =
        vec_scale(vec_right(normal), vec_cross(vehicle->velocity, normal) < 0 ? -1 : 1);
    cone->at = torus_wrap(site->world, vec_along(cone->at, normal, depth));
    cone->velocity = vec_along(vec_along(cone->velocity, normal, (1 + BOUNCE) * closing), aside,
                               NOSE_SPREAD * closing);
    return true;
}

static bool moves(const Cone *cone)
{
    return cone->velocity.x != 0 || cone->velocity.y != 0;
}

static void knock(Cone *a, Cone *b, Torus world)
{
    const Vec between = torus_delta(world, a->at, b->at);
    if (vec_length(between) >= (1 + LYING_REACH) * CONES_RADIUS)
        return;
    const Vec normal = vec_unit(between);
    const double closing = vec_dot(vec_sub(a->velocity, b->velocity), normal);
    if (closing <= 0)
        return;
    a->velocity = vec_along(a->velocity, normal, -(1 + BOUNCE) / 2 * closing);
    b->velocity = vec_along(b->velocity, normal, (1 + BOUNCE) / 2 * closing);
    a->down = b->down = true;
}

static void slide(Cone *cone, const Site *site)
{
    const double grip = surface_traits(site_surface(site, cone->at))->grip;
    const double hold = grip * grip * SPORT_DT;
    cone->velocity =
        friction_linear(friction_scaled(cone->velocity, SLIDE_DRAG * hold), SLIDE_LOSS * hold);
    cone->at = torus_wrap(site->world, vec_along(cone->at, cone->velocity, SPORT_DT));
    cone->tumble = trig_wrap(cone->tumble + TUMBLE * vec_length(cone->velocity) * SPORT_DT);
}

/* A group waits until the vehicle is clear, so that none of it appears under the wheels. */
static void stand_group_if_due(Cones *cones, const Site *site, ConeGroup group, const Body *vehicle)
{
    if (cones->quiet_steps[group] < STAND_AFTER_STEPS) {
        cones->quiet_steps[group]++;
        return;
    }
    if (group == CONES_LOOSE || cones_count_down(cones, site, group) == 0)
        return;
    for (int i = 0; i < site->cone_count; i++)
        if (site->cones[i].group == group && cones->items[i].down &&
            torus_distance(site->world, site->cones[i].at, vehicle->position) <
                CONES_VEHICLE_LENGTH)
            return;
    for (int i = 0; i < site->cone_count; i++)
        if (site->cones[i].group == group)
            cones->items[i] = (Cone){.at = site->cones[i].at};
}

ConeHits cones_step(Cones *cones, const Site *site, const Body *vehicle)
{
    ConeHits hits = {0};
    for (int i = 0; i < site->cone_count; i++) {
        Cone *const cone = &cones->items[i];
        const ConeGroup group = site->cones[i].group;
        if (strike(cone, site, vehicle) && !cone->down) {
            cone->down = true;
            hits.of[group]++;
            cones->quiet_steps[group] = 0;
        }
        if (!moves(cone))
            continue;
        for (int j = 0; j < site->cone_count; j++)
            if (j != i)
                knock(cone, &cones->items[j], site->world);
        slide(cone, site);
    }
    for (int group = 0; group < CONES_GROUP_COUNT; group++) {
        if (cones_count_down(cones, site, (ConeGroup)group) == 0)
            cones->quiet_steps[group] = 0;
        stand_group_if_due(cones, site, (ConeGroup)group, vehicle);
    }
    return hits;
}

int cones_count(const Site *site, ConeGroup group)
{
    int count = 0;
    for (int i = 0; i < site->cone_count; i++)
        count += site->cones[i].group == group;
    return count;
}

int cones_count_down(const Cones *cones, const Site *site, ConeGroup group)
{
    int count = 0;
    for (int i = 0; i < site->cone_count; i++)
        count += site->cones[i].group == group && cones->items[i].down;
    return count;
}
