/* Which column of a circuit's table holds what, going by the names in its header. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_COLUMNS_H
#define HAIRPIN_WORKSHOP_IMPORT_COLUMNS_H

#include "workshop/import/cells.h"

typedef enum {
    COLUMN_X,
    COLUMN_Y,
    COLUMN_LONGITUDE,
    COLUMN_LATITUDE,
    COLUMN_WIDTH,
    COLUMN_RIGHT,
    COLUMN_LEFT,
    COLUMN_LAP,
    COLUMN_TIME,
    COLUMN_ROLES
} ColumnRole;

typedef struct {
    int index[COLUMN_ROLES];     /* each role's column, or -1 if it has none */
    double metres[COLUMN_ROLES]; /* or degrees, in the unit that the header gives; else 0 */
    int count;                   /* of all columns */
    const char *twice;           /* a role that two columns claim, or NULL */
} Columns;

/* True if the row names x and y, or longitude and latitude. */
bool columns_from_header(Columns *columns, const Cells *header);

/* True if the row gives the units of the places, which it then takes. */
bool columns_take_units(Columns *columns, const Cells *row);

/* The units of length that --units takes, and the metres in each. */
const char *columns_unit_name(int index);
double columns_unit_metres(int index);

/* For a table with no header: x and y, and then perhaps the widths to the right and the left. */
bool columns_from_count(Columns *columns, int count, Error *error);

/* Whether the places are longitudes and latitudes, which beat any x and y. */
bool columns_in_degrees(const Columns *columns);

const char *columns_role_name(ColumnRole role);

#endif
