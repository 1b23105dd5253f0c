#include "config.h"

#include "workshop/import/geojson.h"

#ifdef HAVE_CJSON

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "workshop/import/osm.h"

typedef struct {
    Outline *outline;
    int *lines; /* the line of each array and object, in text order; cJSON keeps none */
    size_t line_count, line_capacity;
    Ways *ways;
    WayTags tags;       /* of the feature that is being read */
    int feature, point; /* how many have been begun, the points in this feature */
    int line;           /* the place of what is being read */
} Reader;

/* Goes through a tree in the order of its text. */
typedef struct {
    cJSON *above[GEOJSON_DEPTH_MAX + 1];
    int depth;
} Walk;

bool geojson_available(void)
{
    return true;
}

static const char *end_of_string(const char *quote)
{
    const char *at = quote;
    while (at[1] != '\0' && at[1] != '\n' && *++at != '"')
        at += *at == '\\' && at[1] != '\0';
    return at;
}

/* Places a fault in text that could not be parsed, by the lines or the features before it. */
static int place_of(const Outline *outline, const char *text, const char *fault)
{
    int line = 1;
    int feature = 0;
    for (const char *at = text; at < fault; at++) {
        line += *at == '\n';
        feature += *at == '"' && text_starts(at, "\"Feature\"");
    }
    return outline_place(outline, line, feature, 0);
}

/* Checks the depth and the number of values before cJSON spends stack and memory on them, and notes
 * each array's and object's line. */
static bool survey(Reader *reader, const char *text, Error *error)
{
    int depth = 0;
    int values = 0;
    reader->line = 1;
    for (const char *at = text; (at = strpbrk(at, "\"\n,[]{}")) != NULL; at++) {
        const bool opens = *at == '[' || *at == '{';
        reader->line += *at == '\n';
        depth += opens - (*at == ']' || *at == '}');
        values += opens || *at == ',';
        if (depth > GEOJSON_DEPTH_MAX || values > GEOJSON_VALUES_MAX)
            reader->line = place_of(reader->outline, text, at);
        if (depth > GEOJSON_DEPTH_MAX)
            return FAIL(error, "the JSON is nested more than %d deep", GEOJSON_DEPTH_MAX);
        if (values > GEOJSON_VALUES_MAX)
            return FAIL(error, "the JSON has more than %d values", GEOJSON_VALUES_MAX);
        if (opens) {
            reader->lines = memory_reserve(reader->lines, reader->line_count + 1,
                                           &reader->line_capacity, sizeof(int));
            reader->lines[reader->line_count++] = reader->line;
        } else if (*at == '"') {
            at = end_of_string(at);
        }
    }
    return true;
}

static cJSON *walk_on(Walk *walk, cJSON *item, bool into)
{
    if (into && item->child != NULL && walk->depth < COUNT_OF(walk->above)) {
        walk->above[walk->depth++] = item;
        return item->child;
    }
    while (item->next == NULL && walk->depth > 0)
        item = walk->above[--walk->depth];
    return item->next;
}

/* Stores each array's and object's line in its `valueint`, which cJSON does not use for them. */
static void mark_lines(const Reader *reader, cJSON *root)
{
    Walk walk = {0};
    size_t next = 0;
    for (cJSON *item = root; item != NULL; item = walk_on(&walk, item, true))
        if ((cJSON_IsArray(item) || cJSON_IsObject(item)) && next < reader->line_count)
            item->valueint = reader->lines[next++];
}

static void note_place(Reader *reader, const cJSON *item, int point)
{
    reader->line = outline_place(reader->outline, item->valueint, reader->feature, point);
}

static bool enter_array(Reader *reader, const cJSON *item, Error *error)
{
    if (item == NULL || !cJSON_IsArray(item))
        return FAIL(error, "expected a list of coordinates, as [longitude, latitude]");
    note_place(reader, item, 0);
    return true;
}

static bool read_position(Reader *reader, const cJSON *position, Error *error)
{
    if (!enter_array(reader, position, error))
        return false;
    note_place(reader, position, ++reader->point);
    const cJSON *const x = position->child;
    const cJSON *const y = x != NULL ? x->next : NULL;
    if (y == NULL || !cJSON_IsNumber(x) || !cJSON_IsNumber(y) || !isfinite(x->valuedouble) ||
        !isfinite(y->valuedouble))
        return FAIL(error, "a position must be two finite numbers, as [longitude, latitude]");
    return outline_add(reader->outline,
                       (OutlinePoint){{x->valuedouble, y->valuedouble}, 0, reader->line}, error);
}

static bool read_line_string(Reader *reader, const cJSON *positions, Error *error)
{
    if (!enter_array(reader, positions, error))
        return false;
    const int first = reader->outline->count;
    for (const cJSON *position = positions->child; position != NULL; position = position->next)
        if (!read_position(reader, position, error))
            return false;
    return ways_add(reader->ways, reader->outline, first, &reader->tags, error);
}

static bool read_polygon(Reader *reader, const cJSON *rings, Error *error)
{
    if (!enter_array(reader, rings, error))
        return false;
    if (rings->child == NULL)
        return true;
    reader->outline->holes += cJSON_GetArraySize(rings) - 1;
    return read_line_string(reader, rings->child, error);
}

static const struct {
    const char *type;
    bool (*read)(Reader *reader, const cJSON *coordinates, Error *error);
    bool many;
} GEOMETRIES[] = {
    {"LineString", read_line_string, false},
    {"MultiLineString", read_line_string, true},
    {"Polygon", read_polygon, false},
    {"MultiPolygon", read_polygon, true},
};

static bool is_type(const cJSON *object, const char *type)
{
    return text_same(osm_text(object, "type"), type);
}

/* Points, such as the marks that a map puts on corners, are passed over. */
static bool read_object(Reader *reader, const cJSON *object, Error *error)
{
    const cJSON *const coordinates = cJSON_GetObjectItem(object, "coordinates");
    const cJSON *const properties = cJSON_GetObjectItem(object, "properties");
    if (is_type(object, "Feature") || cJSON_GetObjectItem(object, "geometry") != NULL) {
        reader->feature++;
        reader->point = 0;
        reader->tags = osm_tags(properties);
    }
    note_place(reader, object, 0);
    for (int i = 0; i < COUNT_OF(GEOMETRIES); i++) {
        if (!is_type(object, GEOMETRIES[i].type))
            continue;
        if (!GEOMETRIES[i].many)
            return GEOMETRIES[i].read(reader, coordinates, error);
        if (!enter_array(reader, coordinates, error))
            return false;
        for (const cJSON *part = coordinates->child; part != NULL; part = part->next)
            if (!GEOMETRIES[i].read(reader, part, error))
                return false;
    }
    return true;
}

/* The one member of an object that may hold geometry, since RFC 7946 gives no meaning to a foreign
 * one. NULL for an object that is not GeoJSON, which may be wrapped round some. */
static const char *wanted_member(const cJSON *object)
{
    if (is_type(object, "FeatureCollection"))
        return "features";
    if (is_type(object, "Feature"))
        return "geometry";
    if (is_type(object, "GeometryCollection"))
        return "geometries";
    return cJSON_GetObjectItem(object, "coordinates") != NULL ? "" : NULL;
}

static bool read_features(Reader *reader, cJSON *root, Error *error)
{
    Walk walk = {0};
    const char *members[COUNT_OF(walk.above) + 2] = {NULL}; /* what is wanted at each depth */
    for (cJSON *item = root; item != NULL;) {
        const char *const member = members[walk.depth];
        const bool wanted =
            item->string == NULL || (member != NULL ? text_same(item->string, member)
                                                    : !text_same(item->string, "properties"));
        const bool object = wanted && cJSON_IsObject(item);
        if (object && !read_object(reader, item, error))
            return false;
        members[walk.depth + 1] = object ? wanted_member(item) : NULL;
        item = walk_on(&walk, item, wanted);
    }
    reader->line = 0;
    return reader->ways->count > 0 ||
           FAIL(error,
                "there is no LineString, MultiLineString or Polygon with points in this JSON");
}

static bool read_tree(Reader *reader, cJSON *root, Error *error)
{
    const cJSON *const elements = cJSON_GetObjectItem(root, "elements");
    mark_lines(reader, root);
    const bool ok = cJSON_IsArray(elements) && cJSON_GetObjectItem(root, "type") == NULL
                        ? osm_read(reader->outline, reader->ways, elements, &reader->line, error)
                        : read_features(reader, root, error);
    return ok && ways_choose(reader->ways, reader->outline, &reader->line, error);
}

static bool parse(Reader *reader, const char *text, Error *error)
{
    const char *end = text;
    cJSON *const root = cJSON_ParseWithOpts(text, &end, true);
    if (root != NULL) {
        const bool ok = read_tree(reader, root, error);
        cJSON_Delete(root);
        return ok;
    }
    reader->line = place_of(reader->outline, text, end);
    if (end[strspn(end, " \t\n")] == '\0')
        return FAIL(error, "the JSON ends too soon, or with a comma too many");
    error_set(error, "this is not valid JSON at '%.*s'", lesser_int((int)strcspn(end, "\n"), 20),
              end);
    if (reader->outline->part != NULL)
        error_append(error, ", %td bytes in", end - text);
    return false;
}

bool geojson_read(Outline *outline, const char *text, int *line, Error *error)
{
    Reader reader = {.outline = outline, .ways = NEW(Ways, 1), .tags.kind = WAY_PLAIN};
    const char *const start = text + strspn(text, " \t\n");
    const char *const rest = start + strcspn(start, "\n");
    outline->part = rest[strspn(rest, " \t\n")] == '\0' ? "feature" : NULL;
    outline->in_degrees = true;
    const bool ok = survey(&reader, text, error) && parse(&reader, text, error);
    *line = reader.line;
    free(reader.lines);
    free(reader.ways);
    return ok;
}

#else

bool geojson_available(void)
{
    return false;
}

bool geojson_read(Outline *outline, const char *text, int *line, Error *error)
{
    (void)outline;
    (void)text;
    *line = 0;
    return FAIL(error, "this hairpin was built without cJSON, which GeoJSON needs; install it "
                       "(Debian: libcjson-dev) and build again, or give the circuit as CSV");
}

#endif
