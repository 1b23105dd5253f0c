#include "format/trackfile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"
#include "race/layout.h"

static const char MAGIC[] = "hairpin-track";
static const double COORDINATE_MAX = 100000;
static const double WORLD_MIN = 64;
static const double WIDTH_MIN = 9, WIDTH_MAX = 40;
static const double VERGE_MAX = 30;
static const double PATCH_RADIUS_MAX = 60;
enum { WORDS_MAX = 9 };

typedef struct {
    Plan plan;
    size_t point_capacity;
    PlanPoint pen; /* what the next point inherits */
    bool has_header;
    int camera_line;
    uint32_t seen;   /* a bit for each directive */
    bool lost_point; /* a faulty line since the last point may have been one */
} Parser;

/* What follows a directive: its words, or the whole of it where it is text. */
typedef struct {
    const char *words[WORDS_MAX];
    int count;
} Values;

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
    return number_real(words[0], "x", -COORDINATE_MAX, COORDINATE_MAX, &at->x, error) &&
           number_real(words[1], "y", -COORDINATE_MAX, COORDINATE_MAX, &at->y, error);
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
    return number_real(values->words[0], "the world's width", WORLD_MIN, COORDINATE_MAX,
                       &world->width, error) &&
           number_real(values->words[1], "the world's height", WORLD_MIN, COORDINATE_MAX,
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
        if (!plan_allows(info, vehicle_at(index)))
            info->vehicles[info->vehicle_count++] = vehicle_at(index);
    }
    return true;
}

static bool read_walls(Parser *parser, const Values *values, Error *error)
{
    return read_choice(values->words[0], "off", "on", &parser->plan.info.walls, error);
}

static bool read_course(Parser *parser, const Values *values, Error *error)
{
    return read_choice(values->words[0], "road", "gates", &parser->plan.info.gate_course, error);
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
           (values->count < 2 || number_real(values->words[1], "the verge's width", 0, VERGE_MAX,
                                             &parser->pen.verge_width, error));
}

static bool same_place(const Plan *plan, int a, int b)
{
    return torus_distance(plan->info.world, plan->points[a].at, plan->points[b].at) == 0;
}

static bool read_point(Parser *parser, const Values *values, Error *error)
{
    PlanPoint *const pen = &parser->pen;
    Plan *const plan = &parser->plan;
    pen->radius = 0;
    if (!read_place(values->words, &pen->at, error) ||
        (values->count > 2 &&
         !number_real(values->words[2], "the width", WIDTH_MIN, WIDTH_MAX, &pen->width, error)) ||
        (values->count > 3 &&
         !number_real(values->words[3], "the radius", 5, COORDINATE_MAX, &pen->radius, error)))
        return false;
    if (plan->point_count == PLAN_POINTS_MAX)
        return FAIL(error, "a track may have at most %d points", PLAN_POINTS_MAX);
    plan->points = memory_reserve(plan->points, (size_t)plan->point_count + 1,
                                  &parser->point_capacity, sizeof *plan->points);
    plan->points[plan->point_count] = *pen;
    if (plan->point_count == 0 || !same_place(plan, plan->point_count - 1, plan->point_count))
        plan->point_count++;
    return true;
}

static bool add_patch(Parser *parser, Patch patch, const char *const words[], Error *error)
{
    TrackInfo *const info = &parser->plan.info;
    if (info->patch_count == PLAN_PATCHES_MAX)
        return FAIL(error, "a track may have at most %d patches and rocks", PLAN_PATCHES_MAX);
    if (!read_place(words, &patch.at, error) ||
        !number_real(words[2], "the radius", 1, PATCH_RADIUS_MAX, &patch.radius, error))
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

typedef enum { ONCE_TEXT, ONCE, REPEATED } Occurrence;

static const struct {
    const char *name, *form;
    int least, most;
    Occurrence occurrence;
    bool (*read)(Parser *parser, const Values *values, Error *error);
} DIRECTIVES[] = {
    {"name", "TEXT", 1, 1, ONCE_TEXT, read_name},
    {"about", "TEXT", 1, 1, ONCE_TEXT, read_about},
    {"theme", "THEME", 1, 1, ONCE, read_theme},
    {"world", "WIDTH HEIGHT", 2, 2, ONCE, read_world},
    {"laps", "COUNT", 1, 1, ONCE, read_laps},
    {"vehicles", "VEHICLE...", 1, PLAN_VEHICLES_MAX, ONCE, read_vehicles},
    {"walls", "on|off", 1, 1, ONCE, read_walls},
    {"course", "road|gates", 1, 1, ONCE, read_course},
    {"camera", "follow|fixed", 1, 1, ONCE, read_camera},
    {"road", "SURFACE", 1, 1, REPEATED, read_road},
    {"verge", "SURFACE [WIDTH]", 1, 2, REPEATED, read_verge},
    {"point", "X Y [WIDTH [RADIUS]]", 2, 4, REPEATED, read_point},
    {"patch", "SURFACE X Y RADIUS", 4, 4, REPEATED, read_patch},
    {"rock", "X Y RADIUS", 3, 3, REPEATED, read_rock},
};

static const char *directive_name(int index)
{
    return index < COUNT_OF(DIRECTIVES) ? DIRECTIVES[index].name : NULL;
}

/* A comma at the end of a word only parts it from the next. */
static Values split_values(char *line)
{
    Values values = {0};
    for (char *word; values.count < WORDS_MAX && (word = lines_word(&line, " ;")) != NULL;) {
        char *const last = word + strlen(word) - 1;
        if (*last == ',')
            *last = '\0';
        if (*word != '\0')
            values.words[values.count++] = word;
    }
    return values;
}

/* An empty field would move the values after it into the wrong places. */
static bool has_gap(const char *line)
{
    for (const char *at = line; (at = strpbrk(at, ",;")) != NULL; at++)
        if (at[1 + strspn(at + 1, " ")] == *at)
            return true;
    return false;
}

static bool read_header(Parser *parser, const char *keyword, char *line, Error *error)
{
    if (!text_same(keyword, MAGIC))
        return FAIL(error, "this is not a track file: it must begin '%s %d'", MAGIC,
                    TRACKFILE_VERSION);
    int version = 0;
    if (!number_int(line, "the format version", 1, 1000000, &version, error))
        return false;
    if (version > TRACKFILE_VERSION)
        return FAIL_NEWER(error, "track", version, TRACKFILE_VERSION);
    parser->has_header = true;
    return true;
}

/* Cuts the keyword off a line, with the marks that people and spreadsheets put after it. */
static const char *take_keyword(char **line)
{
    static const char marks[] = " ;:=,";
    for (size_t end = strlen(*line); end > 0 && strchr(" ;", (*line)[end - 1]) != NULL; end--)
        (*line)[end - 1] = '\0';
    const char *const keyword = lines_word(line, marks);
    *line += strspn(*line, marks);
    return keyword;
}

static bool read_line(void *context, char *line, int number, Error *error)
{
    Parser *const parser = context;
    const char *const keyword = take_keyword(&line);
    if (keyword == NULL)
        return true;
    if (!parser->has_header)
        return read_header(parser, keyword, line, error);
    const int index = names_find(directive_name, "keyword", keyword, error);
    if (index < 0)
        return false;
    const Occurrence occurrence = DIRECTIVES[index].occurrence;
    if (occurrence != REPEATED && (parser->seen & 1U << index) != 0)
        return FAIL(error, "'%s' is given twice", DIRECTIVES[index].name);
    parser->seen |= 1U << index;
    if (occurrence != ONCE_TEXT && has_gap(line))
        return FAIL(error, "a value is left out before one that is given");
    const Values values =
        occurrence == ONCE_TEXT ? (Values){{line}, *line != '\0'} : split_values(line);
    if (values.count < DIRECTIVES[index].least || values.count > DIRECTIVES[index].most)
        return FAIL(error, "expected '%s %s'", DIRECTIVES[index].name, DIRECTIVES[index].form);
    parser->pen.line = number;
    return DIRECTIVES[index].read(parser, &values, error);
}

/* Whether a line that could not be read has the look of a point. */
static bool may_be_point(const char *line)
{
    char keyword[16];
    (void)snprintf(keyword, sizeof keyword, "%.*s", (int)strcspn(line, " ;:=,"), line);
    if (names_index(directive_name, keyword) >= 0)
        return text_same(keyword, "point");
    return strpbrk(line, "0123456789") != NULL;
}

/* Without a point, the corners beside it are not the author's, and so are not judged. */
static bool read_or_note(void *context, char *line, int number, Error *error)
{
    Parser *const parser = context;
    const Plan *const plan = &parser->plan;
    if (plan->faults == NULL)
        return read_line(parser, line, number, error);
    const int count = plan->point_count;
    const bool is_point = may_be_point(line);
    const bool ok = read_line(parser, line, number, error);
    if (ok && parser->lost_point && plan->point_count > count) {
        faults_excuse(plan->faults, number);
        parser->lost_point = false;
    }
    if (!ok && is_point && count > 0)
        faults_excuse(plan->faults, plan->points[count - 1].line);
    parser->lost_point = parser->lost_point || (!ok && is_point);
    return ok || (parser->has_header && faults_note(plan->faults, number, error));
}

static bool finish(Parser *parser, Track *track, int *line, Error *error)
{
    Plan *const plan = &parser->plan;
    if (!parser->has_header)
        return FAIL(error, "the file is empty");
    if (plan->info.fixed_camera && plan->info.world.width <= 0) {
        *line = parser->camera_line;
        error_set(error, "'camera fixed' needs a 'world' to show");
        if (!faults_note(plan->faults, *line, error))
            return false;
    }
    if (parser->lost_point && plan->point_count > 0)
        faults_excuse(plan->faults, plan->points[0].line);
    if (plan->point_count > 1 && same_place(plan, 0, plan->point_count - 1))
        plan->point_count--;
    plan->info.walls = plan->info.walls && !plan->info.gate_course;
    return layout_track(track, plan, line, error);
}

bool trackfile_survey(Track *track, Plan *plan, Source source, Faults *faults, Error *error)
{
    Parser parser = {
        .plan.info = {.name = "Untitled",
                      .laps = 3,
                      .walls = true,
                      .vehicles = {&car_vehicle, &power_vehicle, &ship_vehicle},
                      .vehicle_count = 3},
        .plan.faults = faults,
        .pen = {.width = 18, .verge_width = 8, .road = SURFACE_ASPHALT, .verge = SURFACE_GRASS},
    };
    bool ok = lines_read(source, read_or_note, &parser, error);
    int line = 0;
    if (ok && !finish(&parser, track, &line, error)) {
        error_locate(error, source.name, line);
        ok = false;
    }
    if (ok) {
        track->text = memory_copy(source.bytes, source.size);
        track->text_size = source.size;
    }
    *plan = parser.plan;
    return ok;
}

bool trackfile_read(Track *track, Source source, Error *error)
{
    Plan plan;
    const bool ok = trackfile_survey(track, &plan, source, NULL, error);
    free(plan.points);
    return ok;
}
