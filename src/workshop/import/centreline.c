#include "workshop/import/centreline.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "workshop/import/logger.h"

static const double VALUE_MAX = 1e9;
enum { TITLE_LINES_MAX = 100, PREAMBLE_ROWS_MAX = 1000 };

typedef struct {
    Outline *outline;
    Columns columns;
    CellMarks marks;
    Logger logger;
    double unit; /* metres, if the player gave it */
    bool has_unit_row, has_blue, has_yellow;
    int line;
    bool header_ahead; /* a header is still to come, so numbers before it are a title */
    int header_line;   /* 0 until a header is found */
    bool header_prose; /* the header is a comment with only blanks between words */
    int words_line;    /* the last row of words that is no header */
    int words_count;
    int preamble_rows;
    int first_count; /* cells in the first point's row */
} Table;

static bool is_number(const char *cell)
{
    double value = 0;
    const char *const word = cell + strspn(cell, "+-");
    return cells_lone_number(cell, &value) || text_same(word, "nan") || text_same(word, "inf") ||
           text_same(word, "infinity");
}

/* Whether a row is the first after the title. A first point with a typing slip in it counts, so
 * that it is reported and not skipped. */
static bool starts_points(const Table *table, const Cells *cells)
{
    const Columns *const columns = &table->columns;
    double degrees = 0;
    if (table->header_line > 0 && columns_in_degrees(columns) &&
        cells_degrees(cells_at(cells, columns->index[COLUMN_LATITUDE]), "NS", 1, &(CellMarks){0},
                      &degrees))
        return true;
    int numbers = 0;
    for (int i = 0; i < cells->count; i++)
        numbers += is_number(cells->items[i]);
    if (table->header_line > 0 && !(table->header_prose && table->header_ahead))
        return numbers > 0;
    if (table->header_ahead && numbers < cells->count)
        return false;
    const char *const first = cells->items[0];
    if (numbers >= 2 && numbers + 1 >= cells->count && cells->separator != ' ')
        return true;
    return cells->count > 1 && 2 * numbers >= cells->count &&
           (is_number(first) || strspn(first, "0123456789+-.") > 0);
}

/* Words under x and y may be a unit that is not known. */
static void doubt_units(const Table *table, const Cells *cells)
{
    const Columns *const columns = &table->columns;
    const char *const cell = cells_at(cells, columns->index[COLUMN_X]);
    if (table->header_line > 0 && table->line == table->header_line + 1 && !table->header_prose &&
        !cells->comment && !columns_in_degrees(columns) && columns->metres[COLUMN_X] == 0 &&
        table->unit == 0 && cell[strspn(cell, "-=: ")] != '\0')
        outline_remark(table->outline,
                       OUTLINE_WARNING
                       "'%.20s' (line %d) is not a known unit, so metres were taken; give --units",
                       cell, table->line);
}

static void read_preamble(Table *table, const Cells *cells)
{
    Columns columns;
    const bool prose = cells->separator == ' ';
    logger_read_preamble(&table->logger, table->outline, cells);
    if (columns_from_header(&columns, cells) && (!prose || table->header_line == 0)) {
        table->columns = columns;
        table->header_line = table->line;
        table->header_prose = prose;
    } else if (!prose) {
        doubt_units(table, cells);
        table->words_line = table->line;
        table->words_count = cells->count;
    }
}

/* Takes a row of units under the header, or the row of column numbers under that. */
static bool read_subheader(Table *table, const Cells *cells)
{
    if (table->header_line == 0)
        return false;
    if (table->has_unit_row)
        return table->columns.index[COLUMN_TIME] >= 0 && logger_numbers_columns(cells);
    table->has_unit_row = columns_take_units(&table->columns, cells);
    return table->has_unit_row;
}

/* The player's unit overrides the header's for places, and stands in for it for widths. */
static void settle_units(Table *table)
{
    double *const metres = table->columns.metres;
    table->outline->has_units = table->unit > 0 || metres[COLUMN_X] > 0;
    for (int role = 0; role < COLUMN_ROLES; role++) {
        const bool is_angle = role == COLUMN_LONGITUDE || role == COLUMN_LATITUDE;
        if (table->unit > 0 && !is_angle && (role <= COLUMN_Y || metres[role] == 0))
            metres[role] = table->unit;
        metres[role] = metres[role] > 0 ? metres[role] : 1;
    }
}

static bool settle_columns(Table *table, const Cells *first, Error *error)
{
    Columns *const columns = &table->columns;
    const bool named =
        table->header_line > 0 &&
        (!table->header_prose || (first->separator == ' ' && first->count == columns->count));
    if (named && columns->twice != NULL) {
        table->line = table->header_line;
        return FAIL(error, "two columns are named for %s", columns->twice);
    }
    if (!named && table->words_count == first->count) {
        table->line = table->words_line;
        return FAIL(error, "the header must name columns x and y, or lon and lat");
    }
    if (!named && !columns_from_count(columns, first->count, error))
        return false;
    table->outline->in_degrees = columns_in_degrees(columns);
    table->outline->recorded = columns->index[COLUMN_TIME] >= 0 || columns->index[COLUMN_LAP] >= 0;
    table->first_count = first->count;
    settle_units(table);
    return true;
}

static bool read_value(Table *table, const Cells *cells, ColumnRole role, double *value,
                       Error *error)
{
    const char *const cell = cells_at(cells, table->columns.index[role]);
    const char *const what = columns_role_name(role);
    const bool is_width = role == COLUMN_WIDTH || role == COLUMN_RIGHT || role == COLUMN_LEFT;
    *value = 0;
    if (*cell == '\0')
        return is_width || FAIL(error, "%s is missing", what);
    const char *const hemispheres = role == COLUMN_LATITUDE    ? "NS"
                                    : role == COLUMN_LONGITUDE ? "EW"
                                                               : NULL;
    if (hemispheres != NULL) {
        if (!cells_degrees(cell, hemispheres, table->line, &table->marks, value))
            return FAIL(error, "%s must be a finite number of degrees, not '%.40s'", what, cell);
        /* Some receivers put the hemisphere in the next column. */
        if (text_same(cells_at(cells, table->columns.index[role] + 1), hemispheres + 1))
            *value = -fabs(*value);
    } else if (!cells_number(cell, table->line, &table->marks, value)) {
        return FAIL(error, "%s must be a finite number, not '%.40s'", what, cell);
    }
    *value *= table->columns.metres[role];
    if (fabs(*value) > VALUE_MAX || (is_width && *value < 0))
        return FAIL(error, "%s must be from %g to %g m, not %.40s", what, is_width ? 0 : -VALUE_MAX,
                    VALUE_MAX, cell);
    return true;
}

static bool read_point(Table *table, const Cells *cells, Error *error)
{
    const Columns *const columns = &table->columns;
    /* A value too few or too many would put the rest in the wrong columns. */
    if (cells->count > columns->count || cells->fields < table->first_count)
        return FAIL(error, "this row has %d value%s, but the table has %d columns%s", cells->count,
                    text_plural(cells->count), columns->count,
                    cells->separator == ',' && cells->count > columns->count
                        ? "; decimal commas need semicolons between values"
                        : "");
    const bool degrees = table->outline->in_degrees;
    /* A log has rows from its other sensors between one fix and the next. */
    if (degrees && table->outline->recorded &&
        *cells_at(cells, columns->index[COLUMN_LONGITUDE]) == '\0' &&
        *cells_at(cells, columns->index[COLUMN_LATITUDE]) == '\0')
        return true;
    logger_mark_lap(&table->logger, table->outline, columns, cells, table->line);
    OutlinePoint point = {.line = table->line};
    double right = 0;
    double left = 0;
    if (!read_value(table, cells, degrees ? COLUMN_LONGITUDE : COLUMN_X, &point.at.x, error) ||
        !read_value(table, cells, degrees ? COLUMN_LATITUDE : COLUMN_Y, &point.at.y, error) ||
        !read_value(table, cells, COLUMN_WIDTH, &point.width, error) ||
        !read_value(table, cells, COLUMN_RIGHT, &right, error) ||
        !read_value(table, cells, COLUMN_LEFT, &left, error))
        return false;
    if (point.width == 0)
        point.width = right > 0 && left > 0 ? right + left : 2 * (right + left);
    Outline *const outline = table->outline;
    /* A log repeats its last fix in every row, which must not count against the limit on points. */
    if (outline->recorded && outline->count > 0 &&
        vec_distance(point.at, outline->points[outline->count - 1].at) == 0) {
        outline->repeats++;
        return true;
    }
    return outline_add(outline, point, error);
}

/* Formula Student marks a course with blue cones on the left and yellow ones on the right. */
static bool check_not_cones(Table *table, const Cells *cells, Error *error)
{
    for (int i = 0; i < cells->count; i++) {
        table->has_blue = table->has_blue || text_same(cells->items[i], "blue");
        table->has_yellow = table->has_yellow || text_same(cells->items[i], "yellow");
    }
    return !table->has_blue || !table->has_yellow ||
           FAIL(error, "these are the cones along both edges of a course; give the centre line "
                       "between them, or one colour alone");
}

static bool read_row(Table *table, const char *text, Error *error)
{
    if (*text == '{')
        return FAIL(error, "if this is GeoJSON, take out what stands before it");
    Cells cells;
    if (!cells_split(&cells, text, error))
        return false;
    const bool begun = table->first_count > 0;
    if (cells.count == 0 || (begun && cells.comment))
        return true;
    if (!begun && read_subheader(table, &cells))
        return true;
    if (!begun && (cells.comment || !starts_points(table, &cells))) {
        read_preamble(table, &cells);
        return ++table->preamble_rows < PREAMBLE_ROWS_MAX ||
               FAIL(error, "there is no point in the first %d rows", PREAMBLE_ROWS_MAX);
    }
    return (begun || settle_columns(table, &cells, error)) &&
           check_not_cones(table, &cells, error) && read_point(table, &cells, error);
}

static bool has_header(const char *text)
{
    for (int i = 0; i < TITLE_LINES_MAX && *text != '\0'; i++) {
        const size_t length = strcspn(text, "\n");
        char line[CELLS_LINE_MAX];
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        Cells cells;
        Columns columns;
        Error error;
        if (cells_split(&cells, line, &error) && cells.separator != ' ' &&
            columns_from_header(&columns, &cells))
            return true;
        text += length + (text[length] != '\0');
    }
    return false;
}

bool centreline_read(Outline *outline, char *text, double unit, int *line, Error *error)
{
    Table table = {.outline = outline, .unit = unit, .header_ahead = has_header(text)};
    for (char *next = NULL; text != NULL; text = next) {
        next = strchr(text, '\n');
        if (next != NULL)
            *next++ = '\0';
        table.line++;
        if (*text != '\0' && !read_row(&table, text, error)) {
            *line = table.line;
            return false;
        }
    }
    *line = 0;
    if (outline->count == 0)
        return FAIL(error,
                    "there are no points here; a circuit is rows of x and y, GeoJSON, GPX or KML");
    return cells_check_marks(&table.marks, line, error);
}
