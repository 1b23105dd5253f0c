#include "track/trackfile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/text.h"
#include "base/version.h"
#include "track/airway.h"
#include "track/layout.h"
#include "track/trackwords.h"

static const TextFormat FORMAT = {.keyword = "hairpin-track",
                                  .noun = "track",
                                  .mismatch =
                                      "this is not a track file: it must begin 'hairpin-track 1'",
                                  .newest = TRACKFILE_VERSION};
static const double AIR_WORLD_MIN = 1000;

/* Splits a line into words. A comma at the end of a word is only a separator. */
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
static bool has_empty_field(const char *line)
{
    for (const char *at = line; (at = strpbrk(at, ",;")) != NULL; at++)
        if (at[1 + strspn(at + 1, " ")] == *at)
            return true;
    return false;
}

/* Cuts the keyword off a line, with the marks after it. */
static const char *take_keyword(char **line)
{
    for (size_t end = strlen(*line); end > 0 && strchr(" ;", (*line)[end - 1]) != NULL; end--)
        (*line)[end - 1] = '\0';
    const char *const keyword = lines_word(line, TRACKFILE_KEYWORD_ENDS);
    *line += strspn(*line, TRACKFILE_KEYWORD_ENDS);
    return keyword;
}

/* Notes the first line of each scope, for when the kind of course is known. */
static bool note_scope(Parser *parser, const Directive *directive, int number, Error *error)
{
    const Scope scope = directive->scope;
    if (scope == FOR_RELIEF && parser->version == TRACKFILE_FLAT_VERSION)
        return FAIL(error, "'%s' needs the file to begin 'hairpin-track %d'", directive->name,
                    TRACKFILE_VERSION);
    if ((scope == FOR_GROUND || scope == FOR_RELIEF) && parser->road_line == 0)
        parser->road_line = number;
    if (scope == FOR_RELIEF && parser->relief_line == 0)
        parser->relief_line = number;
    if (scope == FOR_AIR && parser->air_line == 0)
        parser->air_line = number;
    return true;
}

static bool read_line(void *context, char *line, int number, Error *error)
{
    Parser *const parser = context;
    const char *const keyword = take_keyword(&line);
    if (keyword == NULL)
        return true;
    if (parser->version == 0)
        return version_read_header(&FORMAT, keyword, line, &parser->version, error);
    const int index = names_find(trackwords_name, "keyword", keyword, error);
    if (index < 0)
        return false;
    const Directive *const directive = trackwords_at(index);
    const Occurrence occurrence = directive->occurrence;
    if (occurrence != REPEATED && (parser->seen & 1U << index) != 0)
        return FAIL(error, "'%s' is given twice", directive->name);
    parser->seen |= 1U << index;
    if (occurrence != ONCE_TEXT && has_empty_field(line))
        return FAIL(error, "a value is left out before one that is given");
    const Values values =
        occurrence == ONCE_TEXT ? (Values){{line}, *line != '\0'} : split_values(line);
    if (values.count < directive->least || values.count > directive->most)
        return FAIL(error, "expected '%s %s'", directive->name, directive->form);
    parser->last_line = parser->pen.line;
    parser->pen.line = number;
    return note_scope(parser, directive, number, error) && directive->read(parser, &values, error);
}

static bool finish_air(Parser *parser, Track *track, int *line, Error *error)
{
    TrackInfo *const info = &parser->plan.info;
    *line = parser->road_line;
    if (parser->road_line > 0)
        return FAIL(error, "an air course has only 'ring', 'hill' and 'pylon' in it");
    if (lesser(info->world.width, info->world.height) < AIR_WORLD_MIN)
        return FAIL(error, "an air course needs a 'world' with sides of %g or more", AIR_WORLD_MIN);
    info->vehicles[0] = &plane_vehicle;
    info->vehicle_count = 1;
    return airway_layout(track, &parser->plan, line, error);
}

/* Whether a line that could not be read has the look of a point. */
static bool may_be_point(const char *line)
{
    char keyword[16];
    (void)snprintf(keyword, sizeof keyword, "%.*s", (int)strcspn(line, TRACKFILE_KEYWORD_ENDS),
                   line);
    if (names_index(trackwords_name, keyword) >= 0)
        return text_same(keyword, "point");
    return strpbrk(line, "0123456789") != NULL;
}

/* A line can fail after some of its values have been taken, and the rest of the file must not be
 * judged by those. */
static bool read_or_undo(Parser *parser, char *line, int number, Error *error)
{
    const Parser before = *parser;
    if (read_line(parser, line, number, error))
        return true;
    parser->plan.info = before.plan.info;
    parser->pen = before.pen;
    parser->ring_radius = before.ring_radius;
    return false;
}

/* Reads a line, or notes its fault. If a faulty line was a point, the corners beside it are not as
 * the author meant, so their faults are not reported. */
static bool read_or_note(void *context, char *line, int number, Error *error)
{
    Parser *const parser = context;
    const Plan *const plan = &parser->plan;
    if (plan->faults == NULL)
        return read_line(parser, line, number, error);
    const int count = plan->point_count;
    const bool is_point = may_be_point(line);
    const bool ok = read_or_undo(parser, line, number, error);
    if (ok && parser->lost_point && plan->point_count > count) {
        faults_excuse(plan->faults, number);
        parser->lost_point = false;
    }
    if (!ok && is_point && count > 0)
        faults_excuse(plan->faults, plan->points[count - 1].line);
    parser->lost_point = parser->lost_point || (!ok && is_point);
    return ok || (parser->version > 0 && faults_note(plan->faults, number, error));
}

static bool finish_road(Parser *parser, Track *track, int *line, Error *error)
{
    *line = parser->air_line;
    if (parser->air_line > 0)
        return FAIL(error, "this keyword needs 'course air'");
    *line = parser->relief_line;
    if (parser->relief_line > 0 && !parser->plan.info.walls)
        return FAIL(error, "heights, ramps and short cuts need a road with walls");
    if (parser->height_line > 0) {
        error_set(error, "a height goes before the 'point' that it is for, and none follows");
        if (!faults_report(parser->plan.faults, parser->height_line, line, error))
            return false;
    }
    return layout_track(track, &parser->plan, line, error);
}

static bool finish(Parser *parser, Track *track, int *line, Error *error)
{
    Plan *const plan = &parser->plan;
    if (parser->version == 0)
        return FAIL(error, "the file is empty");
    if (plan->info.fixed_camera && plan->info.world.width <= 0) {
        error_set(error, "'camera fixed' needs a 'world' to show");
        if (!faults_report(plan->faults, parser->camera_line, line, error))
            return false;
    }
    if (parser->lost_point && plan->point_count > 0)
        faults_excuse(plan->faults, plan->points[0].line);
    if (plan->point_count > 1 && !trackwords_merge_point(plan, 0, error) &&
        !faults_report(plan->faults, plan->points[plan->point_count].line, line, error))
        return false;
    plan->info.walls = plan->info.walls && !plan->info.gate_course;
    return (plan->info.air ? finish_air : finish_road)(parser, track, line, error);
}

static Parser start_parser(Faults *faults)
{
    Parser parser = {
        .plan.info = {.name = "Untitled", .laps = 3, .walls = true},
        .plan.faults = faults,
        .pen = PLAN_FIRST_PEN,
        .ring_radius = 14,
    };
    plan_allow_all(&parser.plan.info);
    return parser;
}

bool trackfile_draft(Track *track, Plan *plan, Source source, DraftFaults *faults, Error *error)
{
    Parser parser = start_parser(&faults->all);
    const bool ok = lines_read(source, read_or_note, &parser, error) &&
                    (parser.version > 0 || FAIL(error, "%s: the file is empty", source.name));
    for (int i = 0; i < faults->all.count; i++)
        faults->unread[faults->unread_count++] = faults->all.items[i].line;
    int line = 0;
    *track = (Track){0};
    if (ok && !finish(&parser, track, &line, error))
        (void)faults_note(&faults->all, line, error);
    *plan = parser.plan;
    return ok;
}

bool trackfile_survey(Track *track, Plan *plan, Source source, Faults *faults, Error *error)
{
    Parser parser = start_parser(faults);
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
