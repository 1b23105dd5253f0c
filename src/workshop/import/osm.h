/* OpenStreetMap in JSON: its tags, and the elements that Overpass gives. It needs cJSON. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_OSM_H
#define HAIRPIN_WORKSHOP_IMPORT_OSM_H

#include "workshop/import/ways.h"

struct cJSON;

/* A member's text, or "". The object may be NULL. */
const char *osm_text(const struct cJSON *object, const char *key);

/* From a feature's properties or an element, which has them itself or under "tags". */
WayTags osm_tags(const struct cJSON *object);

/* Adds the ways among some elements, whose arrays and objects have their lines in `valueint`.
 * `line` is where it failed, or 0. */
bool osm_read(Outline *outline, Ways *ways, const struct cJSON *elements, int *line, Error *error);

#endif
