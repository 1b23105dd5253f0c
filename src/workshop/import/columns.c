#include "workshop/import/columns.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"
#include "base/trig.h"

enum { NAME_SIZE = 40 };

/* Names are compared in lower case, with only their letters and digits. */
static const struct {
    const char *title, *names;
} ROLES[COLUMN_ROLES] = {
    [COLUMN_X] = {"x", " x posx xpos positionx xref east easting "},
    [COLUMN_Y] = {"y", " y posy ypos positiony yref north northing "},
    [COLUMN_LONGITUDE] =
        {"the longitude",
         " lon lng long longitude gpslon gpslng gpslong poslon poslong positionlong "},
    [COLUMN_LATITUDE] = {"the latitude", " lat latitude gpslat poslat positionlat "},
    [COLUMN_WIDTH] = {"the width", " w width trackwidth roadwidth "},
    [COLUMN_RIGHT] = {"the width to the right", " wtrright wright widthright rightwidth right "},
    [COLUMN_LEFT] = {"the width to the left", " wtrleft wleft widthleft leftwidth left "},
    [COLUMN_LAP] = {"the lap", " lap lapnumber lapno lapnum lapnr lapindex lapcount lapid "},
    [COLUMN_TIME] = {"the time", " time times timesec timestamp timestamps utctime elapsedtime "},
};

enum { UNITS_OFFERED = 6 };
static const struct {
    const char *name;
    double metres;
} UNITS[] = {{"m", 1},
             {"dm", 0.1},
             {"cm", 0.01},
             {"mm", 0.001},
             {"km", 1000},
             {"ft", 0.3048},
             {"metres", 1},
             {"meters", 1},
             {"feet", 0.3048},
             {"yd", 0.9144},
             {"deg", 1},
             {"degrees", 1},
             {"rad", DEGREES_PER_RADIAN}};

const char *columns_unit_name(int index)
{
    return index < UNITS_OFFERED ? UNITS[index].name : NULL;
}

double columns_unit_metres(int index)
{
    return UNITS[index].metres;
}

/* The length of a name before an ending, or -1 if it has another. */
static int stem_before(const char *name, const char *ending)
{
    const int stem = (int)strlen(name) - (int)strlen(ending);
    return stem >= 0 && strcmp(name + stem, ending) == 0 ? stem : -1;
}

/* COLUMN_ROLES if it has none. A logger puts anything before "latitude", but "lat" may be short for
 * lateral, so that needs a prefix that is known. */
static ColumnRole role_named(const char *name, bool prefixed)
{
    if (prefixed && stem_before(name, "latitude") > 0)
        return COLUMN_LATITUDE;
    if (prefixed && stem_before(name, "longitude") > 0)
        return COLUMN_LONGITUDE;
    char word[NAME_SIZE + 2];
    (void)snprintf(word, sizeof word, " %s ", name);
    int role = 0;
    while (role < COLUMN_ROLES && strstr(ROLES[role].names, word) == NULL)
        role++;
    return (ColumnRole)role;
}

/* Of two columns with one role the first is kept. */
static void take_name(Columns *columns, const char *cell, int index, bool prefixed, bool twice[])
{
    char name[NAME_SIZE];
    text_simplify(name, sizeof name, cell);
    for (int unit = -1; unit < COUNT_OF(UNITS); unit++) {
        const int length = stem_before(name, unit < 0 ? "" : UNITS[unit].name);
        if (length <= 0)
            continue;
        char stem[NAME_SIZE];
        (void)snprintf(stem, sizeof stem, "%.*s", length, name);
        const ColumnRole role = role_named(stem, prefixed);
        if (role == COLUMN_ROLES)
            continue;
        if (columns->index[role] < 0) {
            columns->index[role] = index;
            columns->metres[role] = unit < 0 ? 0 : UNITS[unit].metres;
        } else if (!prefixed) {
            twice[role] = true;
        }
        return;
    }
}

static Columns no_columns(int count)
{
    Columns columns = {.count = count};
    for (int role = 0; role < COLUMN_ROLES; role++)
        columns.index[role] = -1;
    return columns;
}

bool columns_from_header(Columns *columns, const Cells *header)
{
    *columns = no_columns(header->count);
    bool twice[COLUMN_ROLES] = {false};
    for (int prefixed = 0; prefixed < 2; prefixed++)
        for (int i = 0; i < header->count; i++)
            take_name(columns, header->items[i], i, prefixed, twice);
    const bool degrees = columns_in_degrees(columns);
    /* A log repeats a name for each of its sensors. */
    const bool is_log = degrees && columns->index[COLUMN_TIME] >= 0;
    for (int role = 0; role <= COLUMN_LEFT && !is_log; role++)
        if (twice[role] && (!degrees || role > COLUMN_Y))
            columns->twice = ROLES[role].title;
    return degrees || (columns->index[COLUMN_X] >= 0 && columns->index[COLUMN_Y] >= 0);
}

/* 0 unless the cell is a unit. */
static double unit_in(const char *cell)
{
    char name[NAME_SIZE];
    text_simplify(name, sizeof name, cell);
    for (int unit = 0; unit < COUNT_OF(UNITS); unit++)
        if (strcmp(name, UNITS[unit].name) == 0)
            return UNITS[unit].metres;
    return 0;
}

bool columns_take_units(Columns *columns, const Cells *row)
{
    const int first = columns_in_degrees(columns) ? COLUMN_LONGITUDE : COLUMN_X;
    if (unit_in(cells_at(row, columns->index[first])) == 0 ||
        unit_in(cells_at(row, columns->index[first + 1])) == 0)
        return false;
    for (int role = 0; role <= COLUMN_LEFT; role++)
        if (columns->metres[role] == 0)
            columns->metres[role] = unit_in(cells_at(row, columns->index[role]));
    return true;
}

bool columns_from_count(Columns *columns, int count, Error *error)
{
    if (count != 2 && count != 4)
        return FAIL(error,
                    "there is no telling what these %d columns hold; add a header that names "
                    "them, such as x,y,width",
                    count);
    *columns = no_columns(count);
    columns->index[COLUMN_X] = 0;
    columns->index[COLUMN_Y] = 1;
    if (count == 4) {
        columns->index[COLUMN_RIGHT] = 2;
        columns->index[COLUMN_LEFT] = 3;
    }
    return true;
}

bool columns_in_degrees(const Columns *columns)
{
    return columns->index[COLUMN_LONGITUDE] >= 0 && columns->index[COLUMN_LATITUDE] >= 0;
}

const char *columns_role_name(ColumnRole role)
{
    return ROLES[role].title;
}
