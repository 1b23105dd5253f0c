#include "editor/properties.h"

#include <stdio.h>

#include "base/names.h"
#include "editor/edits.h"
#include "editor/spots.h"
#include "track/ranges.h"

/* Stands for a height that is left to the points round it. It lies between -1 and 0. */
static const double NO_HEIGHT = -0.25;

static const char *walls_name(int index)
{
    static const char *const names[] = {"off", "on", NULL};
    return names[index];
}

static const char *world_name(int index)
{
    static const char *const names[] = {"flat", "wraps", NULL};
    return names[index];
}

static const char *camera_name(int index)
{
    static const char *const names[] = {"follows", "fixed", NULL};
    return names[index];
}

typedef struct {
    const char *name;
    ThingKind of;
    NameAt *choices;        /* NULL for a number */
    double low, high, step; /* of a number */
    const char *zero;       /* what 0 is called, where it is a step below `low` */
} Traits;

static const Traits TRAITS[PROPERTY_COUNT] = {
    [PROPERTY_THEME] = {"Theme", THING_TRACK, .choices = plan_theme_name},
    [PROPERTY_LAPS] = {"Laps", THING_TRACK, .low = 1, PLAN_LAPS_MAX, 1},
    [PROPERTY_WIDTH] = {"Width", THING_POINT, .low = PLAN_WIDTH_MIN, PLAN_WIDTH_MAX, 1},
    [PROPERTY_RADIUS] = {"Radius", THING_POINT, .low = 10, PLAN_COORDINATE_MAX, 2, "widest"},
    [PROPERTY_HEIGHT] = {"Height", THING_POINT, .low = -PLAN_ROAD_HEIGHT_MAX, PLAN_ROAD_HEIGHT_MAX,
                         1},
    [PROPERTY_ROAD] = {"Road", THING_POINT, .choices = surface_name},
    [PROPERTY_VERGE] = {"Verge", THING_POINT, .choices = surface_name},
    [PROPERTY_VERGE_WIDTH] = {"Verge width", THING_POINT, .low = 0, PLAN_VERGE_MAX, 1},
    [PROPERTY_WALLS] = {"Walls", THING_TRACK, .choices = walls_name},
    [PROPERTY_WORLD] = {"World", THING_TRACK, .choices = world_name},
    [PROPERTY_WORLD_WIDTH] = {"World width", THING_TRACK, .low = PLAN_WORLD_MIN,
                              PLAN_COORDINATE_MAX, 10},
    [PROPERTY_WORLD_HEIGHT] = {"World height", THING_TRACK, .low = PLAN_WORLD_MIN,
                               PLAN_COORDINATE_MAX, 10},
    [PROPERTY_CAMERA] = {"Camera", THING_TRACK, .choices = camera_name},
    [PROPERTY_RAMP_LENGTH] = {"Length", THING_RAMP, .low = PLAN_RAMP_LENGTH_MIN,
                              PLAN_RAMP_LENGTH_MAX, 1},
    [PROPERTY_RAMP_HEIGHT] = {"Height", THING_RAMP, .low = PLAN_RAMP_HEIGHT_MIN,
                              PLAN_RAMP_HEIGHT_MAX, 0.5},
    [PROPERTY_RAMP_WIDTH] = {"Width", THING_RAMP, .low = PLAN_RAMP_WIDTH_MIN, PLAN_WIDTH_MAX, 1,
                             "full"},
    [PROPERTY_GAP] = {"Gap", THING_RAMP, .low = PLAN_GAP_MIN, PLAN_GAP_MAX, 1, "none"},
    [PROPERTY_PATCH_SURFACE] = {"Surface", THING_PATCH, .choices = surface_name},
    [PROPERTY_PATCH_RADIUS] = {"Radius", THING_PATCH, .low = PLAN_PATCH_RADIUS_MIN,
                               PLAN_PATCH_RADIUS_MAX, 1},
    [PROPERTY_CUT_SURFACE] = {"Surface", THING_CUT_END, .choices = surface_name},
    [PROPERTY_CUT_WIDTH] = {"Width", THING_CUT_END, .low = PLAN_CUT_WIDTH_MIN, PLAN_CUT_WIDTH_MAX,
                            1},
};

bool properties_apply(const Plan *plan, Thing thing, Property property)
{
    const TrackInfo *const info = &plan->info;
    const bool own = TRAITS[property].of == thing.kind;
    switch (property) {
    case PROPERTY_RADIUS:
        return own;
    case PROPERTY_HEIGHT:
        return own && (info->walls || plan->points[thing.index].has_height);
    case PROPERTY_WALLS:
        return own && !info->gate_course && (!info->walls || !plan_has_relief(plan));
    case PROPERTY_WORLD:
        return own && plan->point_count > 0;
    case PROPERTY_WORLD_WIDTH:
    case PROPERTY_WORLD_HEIGHT:
        return own && info->world.width > 0;
    case PROPERTY_CAMERA:
        return own && (info->world.width > 0 || info->fixed_camera);
    case PROPERTY_PATCH_SURFACE:
        return own && !info->patches[thing.index].solid;
    default:
        return own || (thing.kind == THING_TRACK && TRAITS[property].of == THING_POINT &&
                       plan->point_count > 0);
    }
}

const char *properties_name(Property property)
{
    return TRAITS[property].name;
}

/* clang-format off */
static double get(const Plan *plan, int index, Property property)
{
    const TrackInfo *const info = &plan->info;
    const int cut = index / 2;
    switch (property) {
    case PROPERTY_THEME:         return info->theme;
    case PROPERTY_LAPS:          return info->laps;
    case PROPERTY_WIDTH:         return plan->points[index].width;
    case PROPERTY_RADIUS:        return plan->points[index].radius;
    case PROPERTY_ROAD:          return plan->points[index].road;
    case PROPERTY_VERGE:         return plan->points[index].verge;
    case PROPERTY_VERGE_WIDTH:   return plan->points[index].verge_width;
    case PROPERTY_WALLS:         return info->walls;
    case PROPERTY_WORLD:         return info->world.width > 0;
    case PROPERTY_WORLD_WIDTH:   return info->world.width;
    case PROPERTY_WORLD_HEIGHT:  return info->world.height;
    case PROPERTY_CAMERA:        return info->fixed_camera;
    case PROPERTY_RAMP_LENGTH:   return plan->ramps[index].length;
    case PROPERTY_RAMP_HEIGHT:   return plan->ramps[index].height;
    case PROPERTY_RAMP_WIDTH:    return plan->ramps[index].width;
    case PROPERTY_GAP:           return plan->ramps[index].gap;
    case PROPERTY_PATCH_SURFACE: return info->patches[index].surface;
    case PROPERTY_PATCH_RADIUS:  return info->patches[index].radius;
    case PROPERTY_CUT_SURFACE:   return plan->cuts[cut].surface;
    case PROPERTY_CUT_WIDTH:     return plan->cuts[cut].width;
    default: return plan->points[index].has_height ? plan->points[index].height : NO_HEIGHT;
    }
}

static void set(Plan *plan, int index, Property property, double value)
{
    TrackInfo *const info = &plan->info;
    const int choice = (int)value;
    switch (property) {
    case PROPERTY_THEME:         info->theme = (Theme)choice; break;
    case PROPERTY_LAPS:          info->laps = choice; break;
    case PROPERTY_WIDTH:         plan->points[index].width = value; break;
    case PROPERTY_RADIUS:        plan->points[index].radius = value; break;
    case PROPERTY_ROAD:          plan->points[index].road = (Surface)choice; break;
    case PROPERTY_VERGE:         plan->points[index].verge = (Surface)choice; break;
    case PROPERTY_VERGE_WIDTH:   plan->points[index].verge_width = value; break;
    case PROPERTY_WALLS:         info->walls = choice != 0; break;
    case PROPERTY_WORLD:         edits_wrap(plan, choice != 0); break;
    case PROPERTY_WORLD_WIDTH:   info->world.width = value; break;
    case PROPERTY_WORLD_HEIGHT:  info->world.height = value; break;
    case PROPERTY_CAMERA:        info->fixed_camera = choice != 0; break;
    case PROPERTY_RAMP_LENGTH:   plan->ramps[index].length = value; break;
    case PROPERTY_RAMP_HEIGHT:   plan->ramps[index].height = value; break;
    case PROPERTY_RAMP_WIDTH:    plan->ramps[index].width = value; break;
    case PROPERTY_GAP:           plan->ramps[index].gap = value; break;
    case PROPERTY_PATCH_SURFACE: info->patches[index].surface = (Surface)choice; break;
    case PROPERTY_PATCH_RADIUS:  info->patches[index].radius = value; break;
    case PROPERTY_CUT_SURFACE:   plan->cuts[index / 2].surface = (Surface)choice; break;
    case PROPERTY_CUT_WIDTH:     plan->cuts[index / 2].width = value; break;
    default:
        plan->points[index].has_height = value != NO_HEIGHT;
        plan->points[index].height = value != NO_HEIGHT ? value : 0;
    }
}
/* clang-format on */

static bool is_for_every_point(Thing thing, Property property)
{
    return thing.kind == THING_TRACK && TRAITS[property].of == THING_POINT;
}

PropertyText properties_text(const Plan *plan, Thing thing, Property property)
{
    const Traits *const traits = &TRAITS[property];
    const double value = get(plan, thing.index, property);
    const char *word = traits->choices != NULL ? traits->choices((int)value)
                       : value == 0            ? traits->zero
                                               : NULL;
    if (property == PROPERTY_HEIGHT && !plan->points[thing.index].has_height)
        word = "auto";
    bool mixed = false;
    for (int i = 1; i < plan->point_count && is_for_every_point(thing, property); i++)
        mixed = mixed || get(plan, i, property) != value;
    PropertyText text;
    if (word != NULL)
        (void)snprintf(text.text, sizeof text.text, "%s", mixed ? "mixed" : word);
    else
        (void)snprintf(text.text, sizeof text.text, "%s%.6g%s", mixed ? "~" : "", value,
                       property == PROPERTY_LAPS ? "" : " m");
    return text;
}

/* "Widest" lies above the numbers, which step further as they grow. */
static double next_radius(Plan *plan, int point, int way)
{
    const Traits *const traits = &TRAITS[PROPERTY_RADIUS];
    const double radius = plan->points[point].radius;
    plan->points[point].radius = 0;
    const double widest = spots_radius(plan, point);
    plan->points[point].radius = radius;
    const double from = radius > 0 ? radius : widest;
    const double step = traits->step * greater(1, floor(from / 20));
    const double next = clamp(round(from) + way * step, traits->low, traits->high);
    return way > 0 && (radius == 0 || next >= widest) ? 0 : next;
}

static double next_value(Plan *plan, int index, Property property, int way)
{
    const Traits *const traits = &TRAITS[property];
    const double value = get(plan, index, property);
    if (traits->choices != NULL)
        return modulo((int)value + way, names_count(traits->choices));
    if (property == PROPERTY_RADIUS)
        return next_radius(plan, index, way);
    const double next = traits->step * (way > 0 ? floor(value / traits->step) + 1
                                                : ceil(value / traits->step) - 1) +
                        0.0;
    if (property == PROPERTY_HEIGHT && value != NO_HEIGHT && (value < 0) != (next < 0))
        return NO_HEIGHT;
    return traits->zero != NULL && way < 0 && next < traits->low
               ? 0
               : clamp(next, traits->low, traits->high);
}

/* A ramp that would be too steep cannot be read, so its other side gives way. */
static void ease_ramp(PlanRamp *ramp, Property changed)
{
    if (ramp->height <= TRACK_SLOPE_MAX * ramp->length)
        return;
    if (changed == PROPERTY_RAMP_HEIGHT)
        ramp->length = ceil(ramp->height / TRACK_SLOPE_MAX);
    else
        ramp->height = floor(2 * TRACK_SLOPE_MAX * ramp->length) / 2;
}

void properties_turn(Plan *plan, Thing thing, Property property, int way)
{
    const double value = next_value(plan, thing.index, property, way);
    /* Widths that differ go on differing. */
    for (int i = 1; i < plan->point_count && is_for_every_point(thing, property); i++)
        set(plan, i, property,
            TRAITS[property].choices != NULL ? value : next_value(plan, i, property, way));
    set(plan, thing.index, property, value);
    if (thing.kind == THING_RAMP)
        ease_ramp(&plan->ramps[thing.index], property);
}
