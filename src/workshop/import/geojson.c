#include "workshop/import/geojson.h"

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "workshop/import/strands.h"

typedef struct {
    Outline *outline;
    int *lines; /* the line of each array and object, in text order; cJSON keeps none */
    size_t line_count, line_capacity;
    Strand strands[STRANDS_MAX];
    int strand_count;
    int line; /* of what is being read */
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

static bool enter_array(Reader *reader, const cJSON *item, Error *error)
{
    if (item == NULL || !cJSON_IsArray(item) || item->child == NULL)
        return FAIL(error, "expected a list of coordinates, as [longitude, latitude]");
    reader->line = item->valueint;
    return true;
}

static bool read_position(Reader *reader, const cJSON *position, Error *error)
{
    if (!enter_array(reader, position, error))
        return false;
    const cJSON *const x = position->child;
    const cJSON *const y = x->next;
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
    if (reader->strand_count == STRANDS_MAX)
        return FAIL(error, "a circuit may be in at most %d pieces", STRANDS_MAX);
    const int first = reader->outline->count;
    for (const cJSON *position = positions->child; position != NULL; position = position->next)
        if (!read_position(reader, position, error))
            return false;
    reader->strands[reader->strand_count++] = (Strand){first, reader->outline->count - 1};
    return true;
}

static bool read_polygon(Reader *reader, const cJSON *rings, Error *error)
{
    if (!enter_array(reader, rings, error))
        return false;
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

static const char *text_of(const cJSON *object, const char *key)
{
    const char *const text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text != NULL ? text : "";
}

/* Points, such as the marks that a map puts on corners, are passed over. */
static bool read_geometry(Reader *reader, const cJSON *object, Error *error)
{
    const cJSON *const coordinates = cJSON_GetObjectItem(object, "coordinates");
    reader->line = object->valueint;
    for (int i = 0; i < COUNT_OF(GEOMETRIES); i++) {
        if (!text_same(text_of(object, "type"), GEOMETRIES[i].type))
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

static bool read_tree(Reader *reader, cJSON *root, Error *error)
{
    Outline *const outline = reader->outline;
    Walk walk = {0};
    mark_lines(reader, root);
    for (cJSON *item = root; item != NULL;) {
        const bool wanted = item->string == NULL || !text_same(item->string, "properties");
        const int before = reader->strand_count;
        if (wanted && cJSON_IsObject(item) && !read_geometry(reader, item, error))
            return false;
        if (before == 0 && reader->strand_count > 0 && walk.depth > 0)
            text_copy_printable(
                outline->name, sizeof outline->name,
                text_of(cJSON_GetObjectItem(walk.above[walk.depth - 1], "properties"), "name"));
        item = walk_on(&walk, item, wanted && reader->strand_count == before);
    }
    reader->line = 0;
    if (reader->strand_count == 0)
        return FAIL(error, "there is no LineString, MultiLineString or Polygon in this JSON");
    return strands_join(outline, reader->strands, reader->strand_count, &reader->line, error);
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
    reader->line = 1;
    for (const char *at = text; at < end; at++)
        reader->line += *at == '\n';
    if (*end == '\0')
        return FAIL(error, "the JSON ends too soon, or with a comma too many");
    return FAIL(error, "this is not valid JSON at '%.*s'", lesser_int((int)strcspn(end, "\n"), 20),
                end);
}

bool geojson_read(Outline *outline, const char *text, int *line, Error *error)
{
    Reader reader = {.outline = outline};
    outline->in_degrees = true;
    const bool ok = survey(&reader, text, error) && parse(&reader, text, error);
    *line = reader.line;
    free(reader.lines);
    return ok;
}
