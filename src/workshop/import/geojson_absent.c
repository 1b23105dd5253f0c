/* Takes the place of geojson.c in a build without cJSON. */
#include "workshop/import/geojson.h"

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
