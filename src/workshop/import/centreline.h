/* A circuit as a table of points: CSV, in all the ways that it is saved. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_CENTRELINE_H
#define HAIRPIN_WORKSHOP_IMPORT_CENTRELINE_H

#include "workshop/outline.h"

/* Adds the points in a UTF-8 text to an outline, overwriting the text. `line` is where it failed,
 * or 0. */
bool centreline_read(Outline *outline, char *text, int *line, Error *error);

#endif
