#include "workshop/generate/dress.h"

#include <stdio.h>

#include "base/text.h"
#include "base/trig.h"

static const double SLOW_RADIUS = 24, LONG_LEG = 90;
static const double PATCH_ROOM = 60; /* metres of straight that a patch needs */
enum { LOOSE_POINTS = 3, NAMES = 6 };

typedef struct {
    Theme theme;
    Surface verge, trap; /* `trap` is the verge of a slow corner after a straight */
    Surface loose;       /* the surface of one stretch of the road */
    const char *names[NAMES];
} Setting;

/* clang-format off */
static const Setting SETTINGS[] = {
    {THEME_MEADOW,  SURFACE_GRASS,   SURFACE_GRAVEL,  SURFACE_ASPHALT,
     {"Clover", "Lark", "Barley", "Foxglove", "Hare", "Willow"}},
    {THEME_FOREST,  SURFACE_GRASS,   SURFACE_GRAVEL,  SURFACE_DIRT,
     {"Cedar", "Bracken", "Owl", "Larch", "Boar", "Moss"}},
    {THEME_AUTUMN,  SURFACE_GRASS,   SURFACE_GRAVEL,  SURFACE_ASPHALT,
     {"Maple", "Russet", "Acorn", "Cider", "Amber", "Rook"}},
    {THEME_COAST,   SURFACE_GRASS,   SURFACE_GRAVEL,  SURFACE_ASPHALT,
     {"Gull", "Shingle", "Beacon", "Coral", "Herring", "Tide"}},
    {THEME_DESERT,  SURFACE_GRAVEL,  SURFACE_GRAVEL,  SURFACE_DIRT,
     {"Mesa", "Cactus", "Mirage", "Coyote", "Dune", "Ochre"}},
    {THEME_CITY,    SURFACE_GRASS,   SURFACE_GRASS,   SURFACE_ASPHALT,
     {"Foundry", "Tramway", "Union", "Gasworks", "Canal", "Empire"}},
    {THEME_SNOW,    SURFACE_SNOW,    SURFACE_SNOW,    SURFACE_ICE,
     {"Frost", "Ermine", "Tundra", "Sleet", "Elk", "Polar"}},
    {THEME_NEON,    SURFACE_GRASS,   SURFACE_GRASS,   SURFACE_ASPHALT,
     {"Laser", "Arcade", "Voltage", "Argon", "Pixel", "Midnight"}},
    {THEME_VOLCANO, SURFACE_GRAVEL,  SURFACE_GRAVEL,  SURFACE_ASPHALT,
     {"Cinder", "Basalt", "Ember", "Sulphur", "Pumice", "Magma"}},
    {THEME_STADIUM, SURFACE_GRASS,   SURFACE_GRAVEL,  SURFACE_ASPHALT,
     {"Victory", "Pennant", "Laurel", "Jubilee", "Anthem", "Trophy"}},
};
/* clang-format on */

static const char *const PLACES[] = {"Ring",  "Park",  "Loop",   "Raceway", "Run",   "Circuit",
                                     "Bends", "Ridge", "Hollow", "Sprint",  "Point", "Valley"};

static void lay_verges(Plan *plan, const Sketch *sketch, const Setting *setting)
{
    for (int i = 0; i < plan->point_count; i++) {
        const bool trap = i > 1 && sketch->radii[i] <= SLOW_RADIUS &&
                          vec_length(sketch_leg(sketch, i - 1)) > LONG_LEG &&
                          vec_length(sketch_leg(sketch, i)) < LONG_LEG;
        plan->points[i].verge = trap ? setting->trap : setting->verge;
    }
}

/* Ice lies only where the corners are wide enough to slide round. */
static bool lay_loose(Plan *plan, const Sketch *sketch, Surface loose, Rng *rng)
{
    const int count = loose == SURFACE_ICE ? 1 : LOOSE_POINTS;
    const int places = plan->point_count - count - 3;
    const int first = rng_below(rng, places);
    for (int i = 0; i < places && loose != SURFACE_ASPHALT; i++) {
        const int from = 2 + (first + i) % places;
        if (loose == SURFACE_ICE &&
            lesser(sketch->radii[from], sketch->radii[from + 1]) <= SLOW_RADIUS)
            continue;
        for (int j = from; j < from + count; j++)
            plan->points[j].road = loose;
        return true;
    }
    return false;
}

/* How much of each leg the rounding of a corner takes. */
static double cut_at(const Sketch *sketch, int index)
{
    const Vec half = trig_direction(fabs(sketch_turn(sketch, index)) / 2);
    return sketch->radii[index] * half.y / half.x;
}

/* Puts a patch to one side of a straight: a boost early on it, or oil half way along. */
static bool drop_patch(Plan *plan, const Sketch *sketch, Surface surface, Rng *rng)
{
    const int places = plan->point_count - 2;
    const int first = rng_below(rng, places);
    const double aside = (rng_below(rng, 2) ? 1 : -1) * sketch->width * 0.3;
    for (int i = 0; i < places; i++) {
        const int from = 1 + (first + i) % places;
        const Vec leg = sketch_leg(sketch, from);
        const double room = vec_length(leg) - cut_at(sketch, from) - cut_at(sketch, from + 1);
        if (room < PATCH_ROOM || plan->points[from].road != SURFACE_ASPHALT)
            continue;
        const double along = cut_at(sketch, from) + room * (surface == SURFACE_BOOST ? 0.2 : 0.4);
        const Vec at = vec_along(vec_along(sketch->at[from], vec_unit(leg), along),
                                 vec_right(vec_unit(leg)), aside);
        plan->info.patches[plan->info.patch_count++] =
            (Patch){.at = torus_wrap(sketch->world, (Vec){round_int(at.x), round_int(at.y)}),
                    .radius = surface == SURFACE_BOOST ? 4 : 3,
                    .surface = surface};
        return true;
    }
    return false;
}

static const char *add_hazard(Plan *plan, const Sketch *sketch, const Setting *setting, Rng *rng)
{
    const int choice = rng_below(rng, 4);
    if (choice > 0 && lay_loose(plan, sketch, setting->loose, rng))
        return setting->loose == SURFACE_ICE ? " Part of it is ice." : " Part of it is dirt.";
    if (choice == 1 && drop_patch(plan, sketch, SURFACE_OIL, rng))
        return " Mind the oil.";
    if (choice == 2 && drop_patch(plan, sketch, SURFACE_BOOST, rng))
        return " Look for the boost.";
    return "";
}

void dress_plan(Plan *plan, const Sketch *sketch, Rng *rng)
{
    TrackInfo *const info = &plan->info;
    const Setting *const setting = &SETTINGS[rng_below(rng, COUNT_OF(SETTINGS))];
    const char *const name = setting->names[rng_below(rng, NAMES)];
    (void)snprintf(info->name, sizeof info->name, "%s %s", name,
                   PLACES[rng_below(rng, COUNT_OF(PLACES))]);
    info->theme = setting->theme;
    plan_allow_all(info);
    lay_verges(plan, sketch, setting);
    const int hairpins = sketch_hairpins(sketch);
    (void)snprintf(info->about, sizeof info->about, "A generated lap with %d hairpin%s%s.%s",
                   hairpins, text_plural(hairpins),
                   sketch->crossings > 0 ? " and a crossroads" : "",
                   add_hazard(plan, sketch, setting, rng));
}
