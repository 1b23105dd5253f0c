/* A circuit as GeoJSON, or as JSON from Overpass: lines of longitude and latitude. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_GEOJSON_H
#define HAIRPIN_WORKSHOP_IMPORT_GEOJSON_H

#include "workshop/outline.h"

enum { GEOJSON_DEPTH_MAX = 32, GEOJSON_VALUES_MAX = 1000000 };

/* False in a build without cJSON, where reading always fails and says why. */
bool geojson_available(void);

/* Adds the points in a UTF-8 text to an outline. `line` is where it failed, or 0. */
bool geojson_read(Outline *outline, const char *text, int *line, Error *error);

#endif
