#include "track/plan.h"

#include <stddef.h>

#include "base/hash.h"

const char *plan_theme_name(int theme)
{
    static const char *const names[THEME_COUNT] = {
        [THEME_MEADOW] = "meadow",   [THEME_FOREST] = "forest", [THEME_AUTUMN] = "autumn",
        [THEME_COAST] = "coast",     [THEME_DESERT] = "desert", [THEME_CITY] = "city",
        [THEME_SNOW] = "snow",       [THEME_NEON] = "neon",     [THEME_VOLCANO] = "volcano",
        [THEME_STADIUM] = "stadium", [THEME_SPACE] = "space",   [THEME_NEBULA] = "nebula",
    };
    return theme < THEME_COUNT ? names[theme] : NULL;
}

bool plan_allows(const TrackInfo *info, const Vehicle *vehicle)
{
    for (int i = 0; i < info->vehicle_count; i++)
        if (info->vehicles[i] == vehicle)
            return true;
    return false;
}

bool plan_implies(const TrackInfo *info, const Vehicle *vehicle)
{
    return plan_allows(info, vehicle->races_with);
}

void plan_allow_all(TrackInfo *info)
{
    info->vehicle_count = 0;
    for (int i = 0; vehicle_at(i) != NULL; i++)
        if (vehicle_drives(vehicle_at(i)))
            info->vehicles[info->vehicle_count++] = vehicle_at(i);
}

const Vehicle *plan_next_vehicle(const TrackInfo *info, const Vehicle *vehicle, int step)
{
    int index = 0;
    while (index + 1 < info->vehicle_count && info->vehicles[index] != vehicle)
        index++;
    return info->vehicles[modulo(index + step, info->vehicle_count)];
}

bool plan_has_relief(const Plan *plan)
{
    for (int i = 0; i < plan->point_count; i++)
        if (plan->points[i].has_height)
            return true;
    return plan->ramp_count > 0 || plan->cut_count > 0;
}

static uint64_t hash_place(uint64_t hash, Vec at, double radius)
{
    return hash_real(hash_real(hash_real(hash, at.x), at.y), radius);
}

static uint64_t hash_ramps_and_cuts(uint64_t hash, const Plan *plan)
{
    for (int i = 0; i < plan->ramp_count; i++) {
        const PlanRamp *const ramp = &plan->ramps[i];
        hash = hash_place(hash_text(hash, "ramp"), ramp->at, ramp->width);
        hash = hash_real(hash_real(hash_real(hash, ramp->length), ramp->height), ramp->gap);
    }
    for (int i = 0; i < plan->cut_count; i++) {
        const PlanCut *const cut = &plan->cuts[i];
        hash = hash_place(hash_text(hash, "shortcut"), cut->from, cut->width);
        hash = hash_real(hash_real(hash, cut->to.x), cut->to.y);
        hash = hash_text(hash, surface_name((int)cut->surface));
    }
    return hash;
}

uint64_t plan_fingerprint(const Plan *plan)
{
    const TrackInfo *const info = &plan->info;
    uint64_t hash = hash_real(hash_real(HASH_START, info->world.width), info->world.height);
    hash = hash_whole(hash_whole(hash, info->walls), info->gate_course);
    for (int i = 0; i < plan->point_count; i++) {
        const PlanPoint *const point = &plan->points[i];
        hash = hash_place(hash, point->at, point->radius);
        hash = hash_text(hash_real(hash, point->width), surface_name((int)point->road));
        hash = hash_text(hash_real(hash, point->verge_width), surface_name((int)point->verge));
        hash = info->air || point->has_height ? hash_real(hash, point->height) : hash;
    }
    for (int i = 0; i < info->patch_count; i++) {
        const Patch *const patch = &info->patches[i];
        hash = hash_text(hash_place(hash, patch->at, patch->radius),
                         patch->solid ? "rock" : surface_name((int)patch->surface));
    }
    for (int i = 0; i < info->landmark_count; i++) {
        const Landmark *const mark = &info->landmarks[i];
        hash = hash_whole(hash_real(hash_place(hash, mark->at, mark->radius), mark->height),
                          mark->pylon);
    }
    return hash_ramps_and_cuts(hash, plan);
}
