#include "workshop/import/logger.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static const double LAP_NUMBER_MAX = 1e6;
enum { NUMBERED_LEAST = 3 };

void logger_read_preamble(Logger *logger, Outline *outline, const Cells *row)
{
    const char *const key = cells_at(row, 0);
    if (row->count == 2 && (text_same(key, "Track name") || text_same(key, "Venue")) &&
        strchr(row->items[1], '?') == NULL)
        text_copy_printable(outline->name, sizeof outline->name, row->items[1]);
    if (!text_same(key, "Beacon Markers"))
        return;
    logger->beacon_count = 0;
    for (int i = 1; i < row->count; i++)
        logger->beacon_count +=
            cells_lone_number(row->items[i], &logger->beacons[logger->beacon_count]);
}

bool logger_numbers_columns(const Cells *row)
{
    const int skipped = *cells_at(row, 0) == '\0';
    double value = 0;
    for (int i = skipped; i < row->count; i++)
        if (strpbrk(row->items[i], ".,") != NULL || !cells_lone_number(row->items[i], &value) ||
            value != i + 1 - skipped)
            return false;
    return row->count >= NUMBERED_LEAST;
}

static int lap_of(const Logger *logger, const Columns *columns, const Cells *row)
{
    double value = 0;
    if (columns->index[COLUMN_LAP] >= 0)
        return cells_lone_number(cells_at(row, columns->index[COLUMN_LAP]), &value) && value >= 0 &&
                       value < LAP_NUMBER_MAX
                   ? (int)value
                   : OUTLINE_NO_LAP;
    if (logger->beacon_count == 0 ||
        !cells_lone_number(cells_at(row, columns->index[COLUMN_TIME]), &value))
        return OUTLINE_NO_LAP;
    int ended = 0;
    while (ended < logger->beacon_count && logger->beacons[ended] <= value)
        ended++;
    return ended + 1;
}

void logger_mark_lap(const Logger *logger, Outline *outline, const Columns *columns,
                     const Cells *row, int line)
{
    const int lap = lap_of(logger, columns, row);
    if (outline->mark_count > 0 && outline->marks[outline->mark_count - 1].lap == lap)
        return;
    outline->marks = memory_reserve(outline->marks, outline->mark_count + 1,
                                    &outline->mark_capacity, sizeof(LapMark));
    outline->marks[outline->mark_count++] = (LapMark){line, lap};
}
