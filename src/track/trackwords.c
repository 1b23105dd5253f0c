#include "track/trackwords.h"

#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"
#include "track/ranges.h"
#include "track/track.h"

static const double HEIGHT_MAX = 1000;

static bool read_text(char *to, size_t size, const char *text, Error *error)
{
    if (strlen(text) >= size)
        return FAIL(error, "this text is longer than %zu bytes", size - 1);
    text_copy_printable(to, size, text);
    return true;
}

static bool read_choice(const char *word, const char *no, const char *yes, bool *choice,
                        Error *error)
{
    *choice = text_same(word, yes);
    return *choice || text_same(word, no) ||
           FAIL(error, "expected '%s' or '%s', not '%.40s'", no, yes, word);
}

static bool read_surface(const char *word, Surface *surface, Error *error)
{
    const int index = names_find(surface_name, "surface", word, error);
    *surface = (Surface)greater_int(index, 0);
    return index >= 0;
}

static bool read_place(const char *const words[], Vec *at, Error *error)
{
    return number_real(words[0], "x", -PLAN_COORDINATE_MAX, PLAN_COORDINATE_MAX, &at->x, error) &&
           number_real(words[1], "y", -PLAN_COORDINATE_MAX, PLAN_COORDINATE_MAX, &at->y, error);
}

static bool read_name(Parser *parser, const Values *values, Error *error)
{
    return read_text(parser->plan.info.name, PLAN_NAME_SIZE, values->words[0], error);
}

static bool read_about(Parser *parser, const Values *values, Error *error)
{
    return read_text(parser->plan.info.about, PLAN_ABOUT_SIZE, values->words[0], error);
}

static bool read_theme(Parser *parser, const Values *values, Error *error)
{
    const int index = names_find(plan_theme_name, "theme", values->words[0], error);
    parser->plan.info.theme = (Theme)greater_int(index, 0);
    return index >= 0;
}

static bool read_world(Parser *parser, const Values *values, Error *error)
{
    Torus *const world = &parser->plan.info.world;
    return number_real(values->words[0], "the world's width", PLAN_WORLD_MIN, PLAN_COORDINATE_MAX,
                       &world->width, error) &&
           number_real(values->words[1], "the world's height", PLAN_WORLD_MIN, PLAN_COORDINATE_MAX,
                       &world->height, error);
}

static bool read_laps(Parser *parser, const Values *values, Error *error)
{
    return number_int(values->words[0], "laps", 1, PLAN_LAPS_MAX, &parser->plan.info.laps, error);
}

static bool read_vehicles(Parser *parser, const Values *values, Error *error)
{
    TrackInfo *const info = &parser->plan.info;
    info->vehicle_count = 0;
    for (int i = 0; i < values->count; i++) {
        const int index = names_find(vehicle_name, "vehicle", values->words[i], error);
        if (index < 0)
            return false;
        if (vehicle_at(index)->launched)
            return FAIL(error, "the %s cannot race", vehicle_name(index));
        if (vehicle_at(index)->flies)
            return FAIL(error, "the %s races only on 'course air', which needs no 'vehicles'",
                        vehicle_name(index));
        if (!plan_allows(info, vehicle_at(index)))
            info->vehicles[info->vehicle_count++] = vehicle_at(index);
    }
    for (int i = 0; vehicle_at(i) != NULL; i++)
        if (plan_implies(info, vehicle_at(i)) && !plan_allows(info, vehicle_at(i)))
            info->vehicles[info->vehicle_count++] = vehicle_at(i);
    return true;
}

static bool read_walls(Parser *parser, const Values *values, Error *error)
{
    return read_choice(values->words[0], "off", "on", &parser->plan.info.walls, error);
}

enum { COURSE_ROAD, COURSE_GATES, COURSE_AIR, COURSE_COUNT };

static const char *course_name(int index)
{
    static const char *const names[COURSE_COUNT + 1] = {
        [COURSE_ROAD] = "road", [COURSE_GATES] = "gates", [COURSE_AIR] = "air"};
    return names[index];
}

static bool read_course(Parser *parser, const Values *values, Error *error)
{
    const int index = names_find(course_name, "course", values->words[0], error);
    parser->plan.info.gate_course = index == COURSE_GATES || index == COURSE_AIR;
    parser->plan.info.air = index == COURSE_AIR;
    return index >= 0;
}

static bool read_camera(Parser *parser, const Values *values, Error *error)
{
    parser->camera_line = parser->pen.line;
    return read_choice(values->words[0], "follow", "fixed", &parser->plan.info.fixed_camera, error);
}

static bool read_road(Parser *parser, const Values *values, Error *error)
{
    return read_surface(values->words[0], &parser->pen.road, error);
}

static bool read_verge(Parser *parser, const Values *values, Error *error)
{
    return read_surface(values->words[0], &parser->pen.verge, error) &&
           (values->count < 2 || number_real(values->words[1], "the verge's width", 0,
                                             PLAN_VERGE_MAX, &parser->pen.verge_width, error));
}

bool trackwords_merge_point(Plan *plan, int earlier, Error *error)
{
    PlanPoint *const kept = &plan->points[earlier];
    const PlanPoint *const last = &plan->points[plan->point_count - 1];
    if (torus_distance(plan->info.world, kept->at, last->at) != 0)
        return true;
    plan->point_count--;
    if (!last->has_height)
        return true;
    if (kept->has_height && kept->height != last->height)
        return FAIL(error, "this point repeats the one on line %d, with another height",
                    kept->line);
    kept->has_height = true;
    kept->height = last->height;
    return true;
}

static bool add_point(Parser *parser, Error *error)
{
    Plan *const plan = &parser->plan;
    if (plan->point_count == PLAN_POINTS_MAX)
        return FAIL(error, "a track may have at most %d points", PLAN_POINTS_MAX);
    plan->points = memory_reserve(plan->points, (size_t)plan->point_count + 1,
                                  &parser->point_capacity, sizeof *plan->points);
    plan->points[plan->point_count++] = parser->pen;
    parser->pen.has_height = false;
    parser->pen.height = 0;
    return plan->point_count == 1 || trackwords_merge_point(plan, plan->point_count - 2, error);
}

static bool read_point(Parser *parser, const Values *values, Error *error)
{
    PlanPoint *const pen = &parser->pen;
    pen->radius = 0;
    parser->height_line = 0;
    return read_place(values->words, &pen->at, error) &&
           (values->count < 3 || number_real(values->words[2], "the width", PLAN_WIDTH_MIN,
                                             PLAN_WIDTH_MAX, &pen->width, error)) &&
           (values->count < 4 || number_real(values->words[3], "the radius", PLAN_RADIUS_MIN,
                                             PLAN_COORDINATE_MAX, &pen->radius, error)) &&
           add_point(parser, error);
}

static bool read_ring(Parser *parser, const Values *values, Error *error)
{
    PlanPoint *const pen = &parser->pen;
    if (!read_place(values->words, &pen->at, error) ||
        !number_real(values->words[2], "the height", 0, HEIGHT_MAX, &pen->height, error) ||
        (values->count > 3 &&
         !number_real(values->words[3], "the radius", 6, 40, &parser->ring_radius, error)))
        return false;
    pen->width = 2 * parser->ring_radius;
    return add_point(parser, error);
}

static bool add_landmark(Parser *parser, Landmark mark, const Values *values, Error *error)
{
    TrackInfo *const info = &parser->plan.info;
    const int height = mark.pylon ? 2 : 3;
    const int radius = mark.pylon ? 3 : 2;
    if (info->landmark_count == PLAN_LANDMARKS_MAX)
        return FAIL(error, "a course may have at most %d hills and pylons", PLAN_LANDMARKS_MAX);
    if (!read_place(values->words, &mark.at, error) ||
        !number_real(values->words[height], "the height", 1, HEIGHT_MAX, &mark.height, error) ||
        (values->count > radius && !number_real(values->words[radius], "the radius", 1,
                                                mark.pylon ? 20 : 300, &mark.radius, error)))
        return false;
    info->landmarks[info->landmark_count++] = mark;
    return true;
}

static bool read_hill(Parser *parser, const Values *values, Error *error)
{
    return add_landmark(parser, (Landmark){.pylon = false}, values, error);
}

static bool read_pylon(Parser *parser, const Values *values, Error *error)
{
    return add_landmark(parser, (Landmark){.radius = 4, .pylon = true}, values, error);
}

static bool add_patch(Parser *parser, Patch patch, const char *const words[], Error *error)
{
    TrackInfo *const info = &parser->plan.info;
    if (info->patch_count == PLAN_PATCHES_MAX)
        return FAIL(error, "a track may have at most %d patches and rocks", PLAN_PATCHES_MAX);
    if (!read_place(words, &patch.at, error) ||
        !number_real(words[2], "the radius", PLAN_PATCH_RADIUS_MIN, PLAN_PATCH_RADIUS_MAX,
                     &patch.radius, error))
        return false;
    patch.line = parser->pen.line;
    info->patches[info->patch_count++] = patch;
    return true;
}

static bool read_patch(Parser *parser, const Values *values, Error *error)
{
    Patch patch = {0};
    return read_surface(values->words[0], &patch.surface, error) &&
           add_patch(parser, patch, values->words + 1, error);
}

static bool read_rock(Parser *parser, const Values *values, Error *error)
{
    return add_patch(parser, (Patch){.solid = true}, values->words, error);
}

static bool read_height(Parser *parser, const Values *values, Error *error)
{
    if (parser->height_line > 0 && !parser->lost_point)
        return FAIL(error, "the height on line %d needs a 'point' before this one",
                    parser->height_line);
    if (!number_real(values->words[0], "the height", -PLAN_ROAD_HEIGHT_MAX, PLAN_ROAD_HEIGHT_MAX,
                     &parser->pen.height, error))
        return false;
    parser->pen.has_height = true;
    parser->height_line = parser->pen.line;
    return true;
}

static bool read_ramp(Parser *parser, const Values *values, Error *error)
{
    Plan *const plan = &parser->plan;
    PlanRamp ramp = {.line = parser->pen.line};
    if (plan->ramp_count == PLAN_RAMPS_MAX)
        return FAIL(error, "a track may have at most %d ramps", PLAN_RAMPS_MAX);
    if (!read_place(values->words, &ramp.at, error) ||
        !number_real(values->words[2], "the length", PLAN_RAMP_LENGTH_MIN, PLAN_RAMP_LENGTH_MAX,
                     &ramp.length, error) ||
        !number_real(values->words[3], "the height", PLAN_RAMP_HEIGHT_MIN, PLAN_RAMP_HEIGHT_MAX,
                     &ramp.height, error) ||
        (values->count > 4 && !number_real(values->words[4], "the width", PLAN_RAMP_WIDTH_MIN,
                                           PLAN_WIDTH_MAX, &ramp.width, error)))
        return false;
    if (ramp.height > TRACK_SLOPE_MAX * ramp.length + 1e-9)
        return FAIL(error, "this ramp is too steep; a height of %g needs a length of %.1f or more",
                    ramp.height, ceil(10 * ramp.height / TRACK_SLOPE_MAX - 1e-6) / 10);
    plan->ramps[plan->ramp_count++] = ramp;
    return true;
}

static bool read_gap(Parser *parser, const Values *values, Error *error)
{
    Plan *const plan = &parser->plan;
    if (plan->ramp_count == 0 || plan->ramps[plan->ramp_count - 1].line != parser->last_line)
        return FAIL(error, "a gap must come straight after the 'ramp' that leads to it");
    return number_real(values->words[0], "the length", PLAN_GAP_MIN, PLAN_GAP_MAX,
                       &plan->ramps[plan->ramp_count - 1].gap, error);
}

static bool read_shortcut(Parser *parser, const Values *values, Error *error)
{
    Plan *const plan = &parser->plan;
    PlanCut cut = {.width = PLAN_CUT_WIDTH, .line = parser->pen.line};
    if (plan->cut_count == PLAN_CUTS_MAX)
        return FAIL(error, "a track may have at most %d short cuts", PLAN_CUTS_MAX);
    if (!read_surface(values->words[0], &cut.surface, error) ||
        !read_place(values->words + 1, &cut.from, error) ||
        !read_place(values->words + 3, &cut.to, error) ||
        (values->count > 5 && !number_real(values->words[5], "the width", PLAN_CUT_WIDTH_MIN,
                                           PLAN_CUT_WIDTH_MAX, &cut.width, error)))
        return false;
    plan->cuts[plan->cut_count++] = cut;
    return true;
}

static const Directive DIRECTIVES[] = {
    {"name", "TEXT", 1, 1, ONCE_TEXT, FOR_ALL, read_name},
    {"about", "TEXT", 1, 1, ONCE_TEXT, FOR_ALL, read_about},
    {"theme", "THEME", 1, 1, ONCE, FOR_ALL, read_theme},
    {"world", "WIDTH HEIGHT", 2, 2, ONCE, FOR_ALL, read_world},
    {"laps", "COUNT", 1, 1, ONCE, FOR_ALL, read_laps},
    {"vehicles", "VEHICLE...", 1, PLAN_VEHICLES_MAX, ONCE, FOR_GROUND, read_vehicles},
    {"walls", "on|off", 1, 1, ONCE, FOR_GROUND, read_walls},
    {"course", "road|gates|air", 1, 1, ONCE, FOR_ALL, read_course},
    {"camera", "follow|fixed", 1, 1, ONCE, FOR_GROUND, read_camera},
    {"road", "SURFACE", 1, 1, REPEATED, FOR_GROUND, read_road},
    {"verge", "SURFACE [WIDTH]", 1, 2, REPEATED, FOR_GROUND, read_verge},
    {"point", "X Y [WIDTH [RADIUS]]", 2, 4, REPEATED, FOR_GROUND, read_point},
    {"patch", "SURFACE X Y RADIUS", 4, 4, REPEATED, FOR_GROUND, read_patch},
    {"rock", "X Y RADIUS", 3, 3, REPEATED, FOR_GROUND, read_rock},
    {"ring", "X Y HEIGHT [RADIUS]", 3, 4, REPEATED, FOR_AIR, read_ring},
    {"hill", "X Y RADIUS HEIGHT", 4, 4, REPEATED, FOR_AIR, read_hill},
    {"pylon", "X Y HEIGHT [RADIUS]", 3, 4, REPEATED, FOR_AIR, read_pylon},
    {"height", "HEIGHT", 1, 1, REPEATED, FOR_RELIEF, read_height},
    {"ramp", "X Y LENGTH HEIGHT [WIDTH]", 4, 5, REPEATED, FOR_RELIEF, read_ramp},
    {"gap", "LENGTH", 1, 1, REPEATED, FOR_RELIEF, read_gap},
    {"shortcut", "SURFACE X Y X Y [WIDTH]", 5, 6, REPEATED, FOR_RELIEF, read_shortcut},
};

const Directive *trackwords_at(int index)
{
    return &DIRECTIVES[index];
}

const char *trackwords_name(int index)
{
    return index < COUNT_OF(DIRECTIVES) ? DIRECTIVES[index].name : NULL;
}
