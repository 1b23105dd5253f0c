/* The rows of a table as people and spreadsheets save them, and the numbers in their cells. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_CELLS_H
#define HAIRPIN_WORKSHOP_IMPORT_CELLS_H

#include "base/error.h"

enum { CELLS_MAX = 256, CELLS_LINE_MAX = 4000 };

/* One row's cells. It points into itself, so it must not be moved. */
typedef struct {
    char text[CELLS_LINE_MAX + 1];
    const char *items[CELLS_MAX]; /* trimmed, and without their quotes */
    int count;                    /* up to the last that is not empty */
    int fields;                   /* as count, but with the empty cells at the end */
    char separator;
    bool comment; /* the row began with a #, which is left out */
} Cells;

/* What a file's numbers have shown about whether one mark, the point or the comma, is its decimal
 * mark. Starts zeroed. */
typedef struct {
    bool is_decimal;   /* some number makes sense only if it is */
    int doubtful_line; /* the first line with a number such as 1,234 */
    char doubtful[16];
} MarkUse;

typedef struct {
    MarkUse point, comma;
} CellMarks;

/* Splits a line of UTF-8 at tabs, semicolons, bars, commas or blanks, whichever it uses. */
bool cells_split(Cells *cells, const char *line, Error *error);

/* The cell at an index, or "" past the last. */
const char *cells_at(const Cells *cells, int index);

/* Reads a finite number with either decimal mark, and perhaps grouped thousands. */
bool cells_number(const char *cell, int line, CellMarks *marks, double *value);

/* The same, for a number that is to have no say in which mark is the file's decimal mark. */
static inline bool cells_lone_number(const char *cell, double *value)
{
    return cells_number(cell, 1, &(CellMarks){0}, value);
}

/* Reads degrees as cells_number does, or with a degree sign, minutes and seconds, and one of the
 * two `hemispheres`, such as "NS", before or after. The second of those is negative. */
bool cells_degrees(const char *cell, const char *hemispheres, int line, CellMarks *marks,
                   double *value);

/* Call after the last number. Fails if a mark that was read as a decimal mark might group thousands
 * instead. */
bool cells_check_marks(const CellMarks *marks, int *line, Error *error);

#endif
