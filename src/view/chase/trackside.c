#include "view/chase/trackside.h"

#include "base/trig.h"
#include "view/chase/section.h"

enum { SHORTEST_STEPS = SPORT_STEPS_PER_SECOND, MOVING_STEPS = 4 * SPORT_STEPS_PER_SECOND };
enum { STANDING_STEPS = 6 * SPORT_STEPS_PER_SECOND };
static const double POST_AHEAD = 62, POST_REACH = 85, POST_PASSED = 32, NEAREST = 5; /* metres */

static bool stands_still(Shot shot)
{
    return shot == SHOT_TOWER || shot == SHOT_KERB;
}

/* On the outside of the bend, within the wall, where nothing grows. */
static Vec3 find_post(const Track *track, double distance, Shot shot)
{
    static const double TOWER = 9, KERB = 4.6; /* metres up */
    const Station *const station = track_station_at(track, distance);
    const double lateral = copysign(track_wall_offset(station) + 0.5, -station->curvature);
    return vec3_of(track_position(track, (TrackPos){distance, lateral}),
                   station->height + (shot == SHOT_TOWER ? TOWER : KERB));
}

static Vec3 eye_of(const Trackside *trackside, const ChaseCamera *chase, const Track *track)
{
    const Vec at = vec3_flat(chase->subject);
    if (stands_still(trackside->shot))
        return vec3_of(vec_add(at, torus_delta(track->info.world, at, vec3_flat(trackside->post))),
                       trackside->post.z);
    if (trackside->shot == SHOT_CHASE)
        return chase->eye;
    /* Both drift slowly round the racer. */
    const double swing = trackside->steps * 0.12;
    const bool lead = trackside->shot == SHOT_LEAD;
    const double distance = lead ? 21 : 34;
    const Vec way = trig_direction(chase->yaw.value + (lead ? swing - 22 : 120 + swing));
    return vec3_of(vec_along(at, way, distance),
                   chase->base + (lead ? 7 + chase->slope.value * distance : 19));
}

/* Whether a place is in a hill or the deck of a bridge, or within `room` of one. */
static bool is_solid(const Track *track, Vec3 at, double room)
{
    double levels[GROUND_LEVELS_MAX];
    for (int i = ground_levels(track, vec3_flat(at), room, levels) - 1; i >= 0; i--) {
        if (at.z > levels[i] + TRACK_GAP_DEPTH)
            continue;
        const Ground ground = ground_on(track, vec3_flat(at), levels[i]);
        const bool under =
            ground.station->bridge && at.z < levels[i] - SECTION_DECK_THICKNESS - room / 2;
        if (!ground.gap && !under && at.z < ground.height + room)
            return true;
    }
    return false;
}

/* Whether a hill or a bridge lies between the eye and the racer. */
static bool is_hidden(const Track *track, Vec3 eye, Vec3 subject)
{
    enum { TRIES = 12 };
    static const double EYE_ROOM = 1.5, SIGHT_ROOM = 0.6, ROOF = 2; /* metres */
    subject.z += ROOF;
    for (int i = 0; i < TRIES && track->relief; i++)
        if (is_solid(track, vec3_lerp(eye, subject, (double)i / TRIES),
                     i == 0 ? EYE_ROOM : SIGHT_ROOM))
            return true;
    return false;
}

static bool is_over(const Trackside *trackside, const ChaseCamera *chase, const Track *track)
{
    const Vec away = vec3_flat(vec3_sub(chase->subject, trackside->eye));
    if (trackside->shot != SHOT_CHASE &&
        (vec_length(away) > POST_REACH || vec_length(away) < NEAREST ||
         is_hidden(track, trackside->eye, chase->subject)))
        return true;
    if (!stands_still(trackside->shot))
        return trackside->steps > MOVING_STEPS;
    return trackside->steps > STANDING_STEPS ||
           (trackside->steps > SHORTEST_STEPS &&
            vec_dot(away, trig_direction(chase->yaw.value)) > POST_PASSED);
}

void trackside_step(Trackside *trackside, const ChaseCamera *chase, const Track *track,
                    double distance)
{
    static const Shot ORDER[] = {SHOT_TOWER, SHOT_LEAD,  SHOT_KERB, SHOT_HELICOPTER,
                                 SHOT_TOWER, SHOT_CHASE, SHOT_KERB};
    trackside->steps++;
    trackside->eye = eye_of(trackside, chase, track);
    /* The chase camera always sees the racer, so this ends. */
    while (trackside->cuts == 0 || is_over(trackside, chase, track)) {
        const bool hasty =
            trackside->cuts > 0 && trackside->steps > 0 && trackside->steps < SHORTEST_STEPS;
        trackside->shot = hasty ? SHOT_CHASE : ORDER[trackside->cuts % COUNT_OF(ORDER)];
        trackside->cuts++;
        trackside->steps = 0;
        trackside->post = find_post(track, distance + POST_AHEAD, trackside->shot);
        trackside->eye = eye_of(trackside, chase, track);
    }
}

Lens trackside_lens(const Trackside *trackside, const ChaseCamera *chase, Rect area, Look look)
{
    static const double UNZOOMED = 24, ZOOM_MAX = 1.6; /* metres, and a share */
    static const double ABOVE = 0.1;                   /* the racer is this far below the middle */
    if (trackside->shot == SHOT_CHASE)
        return chase_camera_lens(chase, area, look, true);
    const Vec3 away = vec3_sub(chase->subject, trackside->eye);
    const double range = greater(vec_length(vec3_flat(away)), 1);
    Lens lens = chase_camera_level_lens(trackside->eye, vec_unit(vec3_flat(away)));
    lens.zoom = clamp(0.8 * (range / UNZOOMED - 1), 0, ZOOM_MAX);
    lens.shift.y = (away.z + 1.5) / range + ABOVE / (1 + lens.zoom);
    return lens;
}
