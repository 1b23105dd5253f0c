#include "config.h"

#include "workshop/import/osm.h"

#ifdef HAVE_CJSON

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

typedef struct {
    double id;
    Vec at;
} Node;

typedef struct {
    Outline *outline;
    Ways *ways;
    double way_ids[WAYS_MAX];
    Node *nodes; /* in the order of their ids */
    size_t node_count, node_capacity;
    int element, line;
} Reader;

const char *osm_text(const cJSON *object, const char *key)
{
    const char *const text = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return text != NULL ? text : "";
}

static bool has(const cJSON *object, const char *key, const char *value)
{
    return text_same(osm_text(object, key), value);
}

static WayKind kind_of(const cJSON *tags)
{
    static const char *const naming[] = {"name", "name:en", "raceway", "service", "role"};
    static const char *const not_roads[] = {"building", "landuse", "barrier", "amenity",
                                            "area:highway"};
    for (int i = 0; i < COUNT_OF(naming); i++)
        if (ways_means_pits(osm_text(tags, naming[i])))
            return WAY_ASIDE;
    if (has(tags, "area", "yes") || has(tags, "leisure", "sports_centre") ||
        has(tags, "leisure", "stadium"))
        return WAY_ASIDE;
    if (has(tags, "highway", "raceway"))
        return WAY_RACEWAY;
    for (int i = 0; i < COUNT_OF(not_roads); i++)
        if (!has(tags, not_roads[i], ""))
            return WAY_ASIDE;
    return WAY_PLAIN;
}

WayTags osm_tags(const cJSON *object)
{
    const cJSON *const inner = cJSON_GetObjectItem(object, "tags");
    const cJSON *const tags = cJSON_IsObject(inner) ? inner : object;
    WayTags way = {.kind = kind_of(tags)};
    if (has(tags, "oneway", "yes") || has(tags, "oneway", "true") || has(tags, "oneway", "1"))
        way.direction = 1;
    else if (has(tags, "oneway", "-1") || has(tags, "oneway", "reverse"))
        way.direction = -1;
    const char *const name = osm_text(tags, "name");
    text_copy_printable(way.name, sizeof way.name, *name != '\0' ? name : osm_text(object, "name"));
    return way;
}

/* NAN unless it is a finite number. */
static double number_of(const cJSON *item)
{
    return item != NULL && cJSON_IsNumber(item) && isfinite(item->valuedouble) ? item->valuedouble
                                                                               : (double)NAN;
}

static Vec position_of(const cJSON *object)
{
    return (Vec){number_of(cJSON_GetObjectItem(object, "lon")),
                 number_of(cJSON_GetObjectItem(object, "lat"))};
}

/* The first item of an object's array, or NULL. */
static const cJSON *first_in(const cJSON *object, const char *key)
{
    const cJSON *const array = cJSON_GetObjectItem(object, key);
    return array != NULL && cJSON_IsArray(array) ? array->child : NULL;
}

static int compare_nodes(const void *left, const void *right)
{
    const Node *const a = left;
    const Node *const b = right;
    return (a->id > b->id) - (a->id < b->id);
}

static void index_nodes(Reader *reader, const cJSON *elements)
{
    reader->nodes = memory_reserve(NULL, 1, &reader->node_capacity, sizeof(Node));
    for (const cJSON *item = elements->child; item != NULL; item = item->next) {
        const double id = number_of(cJSON_GetObjectItem(item, "id"));
        if (!has(item, "type", "node") || isnan(id))
            continue;
        reader->nodes = memory_reserve(reader->nodes, reader->node_count + 1,
                                       &reader->node_capacity, sizeof(Node));
        reader->nodes[reader->node_count++] = (Node){id, position_of(item)};
    }
    qsort(reader->nodes, reader->node_count, sizeof(Node), compare_nodes);
}

/* `item` is a position, or a node's id. */
static bool read_point(Reader *reader, const cJSON *item, Error *error)
{
    Vec at = position_of(item);
    if (!isnan(number_of(item))) {
        const Node *const node = bsearch(&(Node){.id = item->valuedouble}, reader->nodes,
                                         reader->node_count, sizeof(Node), compare_nodes);
        if (node == NULL)
            return FAIL(error,
                        "node %.0f is not in the file; end the Overpass query with 'out geom;'",
                        item->valuedouble);
        at = node->at;
    }
    if (isnan(at.x) || isnan(at.y))
        return FAIL(error, "a position must have finite numbers for lat and lon");
    return outline_add(reader->outline, (OutlinePoint){at, 0, reader->line}, error);
}

static bool end_way(Reader *reader, int first, double id, const WayTags *tags, Error *error)
{
    if (reader->ways->count < WAYS_MAX)
        reader->way_ids[reader->ways->count] = id;
    return ways_add(reader->ways, reader->outline, first, tags, error);
}

/* A null stands for a point outside the query's box, and so cuts the way in two. */
static bool read_way(Reader *reader, const cJSON *way, double id, const WayTags *tags, Error *error)
{
    const cJSON *item = first_in(way, "geometry");
    item = item != NULL ? item : first_in(way, "nodes");
    int first = reader->outline->count;
    for (int point = 1; item != NULL; item = item->next, point++) {
        reader->line = outline_place(reader->outline, (cJSON_IsObject(item) ? item : way)->valueint,
                                     reader->element, point);
        if (!(cJSON_IsNull(item) ? end_way(reader, first, id, tags, error)
                                 : read_point(reader, item, error)))
            return false;
        first = cJSON_IsNull(item) ? reader->outline->count : first;
    }
    return end_way(reader, first, id, tags, error);
}

/* A circuit may go the wrong way down a one-way street, so only there does a role say which way. */
static void take_role(WayTags *tags, const cJSON *member, bool of_circuit)
{
    if (ways_means_pits(osm_text(member, "role")))
        tags->kind = WAY_ASIDE;
    if (!of_circuit || tags->kind == WAY_ASIDE)
        return;
    if (tags->kind == WAY_PLAIN || has(member, "role", "backward"))
        tags->direction = has(member, "role", "forward") - has(member, "role", "backward");
    tags->kind = WAY_OF_CIRCUIT;
}

static bool read_relation(Reader *reader, const cJSON *relation, Error *error)
{
    const bool of_circuit = has(cJSON_GetObjectItem(relation, "tags"), "type", "circuit");
    if (of_circuit && reader->outline->name[0] == '\0')
        memcpy(reader->outline->name, osm_tags(relation).name, sizeof reader->outline->name);
    for (const cJSON *member = first_in(relation, "members"); member != NULL;
         member = member->next) {
        if (!has(member, "type", "way"))
            continue;
        const double id = number_of(cJSON_GetObjectItem(member, "ref"));
        bool known = false;
        for (int i = 0; i < reader->ways->count; i++)
            if (reader->way_ids[i] == id) {
                take_role(&reader->ways->items[i].tags, member, of_circuit);
                known = true;
            }
        WayTags tags = {.kind = WAY_PLAIN};
        take_role(&tags, member, of_circuit);
        if (!known && !read_way(reader, member, id, &tags, error))
            return false;
    }
    return true;
}

static bool read_all(Reader *reader, const cJSON *elements, bool relations, Error *error)
{
    reader->element = 0;
    for (const cJSON *item = elements->child; item != NULL; item = item->next) {
        reader->element++;
        if (!has(item, "type", relations ? "relation" : "way"))
            continue;
        const WayTags tags = osm_tags(item);
        const double id = number_of(cJSON_GetObjectItem(item, "id"));
        if (!(relations ? read_relation(reader, item, error)
                        : read_way(reader, item, id, &tags, error)))
            return false;
    }
    reader->line = 0;
    return true;
}

bool osm_read(Outline *outline, Ways *ways, const cJSON *elements, int *line, Error *error)
{
    Reader reader = {.outline = outline, .ways = ways};
    outline->part = outline->part != NULL ? "element" : NULL;
    index_nodes(&reader, elements);
    const bool ok =
        read_all(&reader, elements, false, error) && read_all(&reader, elements, true, error) &&
        (ways->count > 0 ||
         FAIL(error, "there is no way with points here; ask Overpass for ways, with 'out geom;'"));
    *line = reader.line;
    free(reader.nodes);
    return ok;
}

#endif
