/* A circuit as a table of points: CSV, in all the ways that it is saved. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_CENTRELINE_H
#define HAIRPIN_WORKSHOP_IMPORT_CENTRELINE_H

#include "workshop/outline.h"

/* Adds the points in a UTF-8 text to an outline, overwriting the text. `unit` is in metres, or 0
 * to go by the header. `line` is where it failed, or 0. */
bool centreline_read(Outline *outline, char *text, double unit, int *line, Error *error);

#endif
