/* What a data logger's table says besides its places: the laps, and the circuit's name. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_LOGGER_H
#define HAIRPIN_WORKSHOP_IMPORT_LOGGER_H

#include "workshop/import/columns.h"
#include "workshop/outline.h"

/* Starts zeroed. */
typedef struct {
    double beacons[CELLS_MAX]; /* the times at which laps end, where no column numbers them */
    int beacon_count;
} Logger;

/* Takes what it can from a row above the header. */
void logger_read_preamble(Logger *logger, Outline *outline, const Cells *row);

/* Whether a row under the header only numbers the columns. */
bool logger_numbers_columns(const Cells *row);

/* Marks the start of a lap in the outline, if this row of points is one. */
void logger_mark_lap(const Logger *logger, Outline *outline, const Columns *columns,
                     const Cells *row, int line);

#endif
