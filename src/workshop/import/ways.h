/* The lines of a map or a recording, and choosing those that make the lap. */
#ifndef HAIRPIN_WORKSHOP_IMPORT_WAYS_H
#define HAIRPIN_WORKSHOP_IMPORT_WAYS_H

#include "workshop/outline.h"

enum { WAYS_MAX = 1000 };

/* What the file says that a line is. The lap is looked for among the first kinds first. */
typedef enum { WAY_RECORDING, WAY_OF_CIRCUIT, WAY_RACEWAY, WAY_PLAIN, WAY_ASIDE } WayKind;

typedef struct {
    WayKind kind;
    int direction; /* 1 if it is one-way as drawn, -1 if against that, or else 0 */
    char name[PLAN_NAME_SIZE];
} WayTags;

typedef struct {
    WayTags tags;
    int first, last; /* among the outline's points */
} Way;

/* Starts zeroed. */
typedef struct {
    Way items[WAYS_MAX];
    int count;
} Ways;

/* Whether a name or a tag's value means a pit lane. "Pit Straight" does not. */
bool ways_means_pits(const char *text);

/* Makes a way of the outline's points from `first` on, if there are any. */
bool ways_add(Ways *ways, const Outline *outline, int first, const WayTags *tags, Error *error);

/* Leaves the outline with the points of its main loop, or of its only line. `line` is where it
 * failed, or 0. */
bool ways_choose(const Ways *ways, Outline *outline, int *line, Error *error);

#endif
