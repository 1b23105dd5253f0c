#include "golf/golf_course.h"

#include <stdlib.h>

#include "base/hash.h"

GolfGround golf_course_ground(const GolfHole *hole, Vec at)
{
    for (int i = hole->zone_count - 1; i >= 0; i--) {
        const GolfZone *const zone = &hole->zones[i];
        if (at.x >= zone->low.x && at.x < zone->high.x && at.y >= zone->low.y &&
            at.y < zone->high.y)
            return zone->ground;
    }
    return GOLF_FELT;
}

Vec golf_course_from_wall(const GolfWall *wall, Vec at)
{
    const Vec half = vec_scale(vec_sub(wall->to, wall->from), 0.5);
    const Vec offset = torus_delta(GOLF_WORLD, vec_add(wall->from, half), at);
    const double along = clamp(vec_dot(offset, half) / greater(vec_dot(half, half), 1e-9), -1, 1);
    return vec_along(offset, half, -along);
}

bool golf_course_blocked(const GolfHole *hole, Vec at, double radius)
{
    for (int i = 0; i < hole->wall_count; i++)
        if (vec_length(golf_course_from_wall(&hole->walls[i], at)) < hole->walls[i].radius + radius)
            return true;
    return false;
}

int golf_course_par(const GolfCourse *course)
{
    int par = 0;
    for (int i = 0; i < course->hole_count; i++)
        par += course->holes[i].par;
    return par;
}

static uint64_t hash_pair(uint64_t hash, Vec a, Vec b)
{
    return hash_real(hash_real(hash_real(hash_real(hash, a.x), a.y), b.x), b.y);
}

uint64_t golf_course_fingerprint(const GolfCourse *course)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < course->hole_count; i++) {
        const GolfHole *const hole = &course->holes[i];
        hash = hash_whole(hash_pair(hash, hole->tee, hole->cup), (uint64_t)hole->par);
        for (const GolfWall *wall = hole->walls; wall < hole->walls + hole->wall_count; wall++)
            hash = hash_real(hash_pair(hash, wall->from, wall->to), wall->radius);
        for (const GolfZone *zone = hole->zones; zone < hole->zones + hole->zone_count; zone++)
            hash = hash_whole(hash_pair(hash, zone->low, zone->high), zone->ground);
    }
    return hash;
}

void golf_course_free(GolfCourse *course)
{
    free(course->holes);
    free(course->text);
    *course = (GolfCourse){0};
}
