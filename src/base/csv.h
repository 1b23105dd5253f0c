/* Fields for the CSV that other programs read. */
#ifndef HAIRPIN_BASE_CSV_H
#define HAIRPIN_BASE_CSV_H

#include <stddef.h>

enum { CSV_FIELD_SIZE = 8200 /* a path, with every byte doubled */ };

typedef struct {
    char text[CSV_FIELD_SIZE];
} CsvField;

/* A text field, quoted if need be, and with an apostrophe first if a spreadsheet would take it for
 * a formula. */
CsvField csv_text(const char *text);

/* Milliseconds as seconds, or empty for 0. */
CsvField csv_seconds(int milliseconds);

#endif
