#include "workshop/import/columns.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

enum { NAME_SIZE = 40 };

/* Names are compared in lower case, with only their letters and digits. */
static const struct {
    const char *title, *names;
} ROLES[COLUMN_ROLES] = {
    [COLUMN_X] = {"x", " x posx xpos positionx xref east easting "},
    [COLUMN_Y] = {"y", " y posy ypos positiony yref north northing "},
    [COLUMN_LONGITUDE] = {"the longitude", " lon lng long longitude "},
    [COLUMN_LATITUDE] = {"the latitude", " lat latitude "},
    [COLUMN_WIDTH] = {"the width", " w width trackwidth roadwidth "},
    [COLUMN_RIGHT] = {"the width to the right", " wtrright wright widthright rightwidth right "},
    [COLUMN_LEFT] = {"the width to the left", " wtrleft wleft widthleft leftwidth left "},
};

static const struct {
    const char *ending;
    double metres;
} UNITS[] = {{"", 1},      {"m", 1},       {"metres", 1},    {"meters", 1}, {"km", 1000},
             {"cm", 0.01}, {"ft", 0.3048}, {"feet", 0.3048}, {"mm", 0.001}, {"deg", 1}};

static void take_name(Columns *columns, const char *cell, int index)
{
    char name[NAME_SIZE];
    text_simplify(name, sizeof name, cell);
    for (int unit = 0; unit < COUNT_OF(UNITS); unit++) {
        const int stem = (int)strlen(name) - (int)strlen(UNITS[unit].ending);
        if (stem <= 0 || strcmp(name + stem, UNITS[unit].ending) != 0)
            continue;
        char word[NAME_SIZE + 2];
        (void)snprintf(word, sizeof word, " %.*s ", stem, name);
        for (int role = 0; role < COLUMN_ROLES; role++) {
            if (strstr(ROLES[role].names, word) == NULL)
                continue;
            if (columns->index[role] >= 0)
                columns->twice = ROLES[role].title;
            columns->index[role] = index;
            columns->metres[role] = UNITS[unit].metres;
            return;
        }
    }
}

static Columns no_columns(int count)
{
    Columns columns = {.count = count};
    for (int role = 0; role < COLUMN_ROLES; role++) {
        columns.index[role] = -1;
        columns.metres[role] = 1;
    }
    return columns;
}

bool columns_from_header(Columns *columns, const Cells *header)
{
    *columns = no_columns(header->count);
    for (int i = 0; i < header->count; i++)
        take_name(columns, header->items[i], i);
    return !columns_in_degrees(columns) ||
           (columns->index[COLUMN_LONGITUDE] >= 0 && columns->index[COLUMN_LATITUDE] >= 0);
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
    return columns->index[COLUMN_X] < 0 || columns->index[COLUMN_Y] < 0;
}

const char *columns_role_name(ColumnRole role)
{
    return ROLES[role].title;
}
