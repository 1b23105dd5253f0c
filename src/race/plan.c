#include "race/plan.h"

#include <stddef.h>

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
