/* The keywords of a track file, and what each does to the plan. Only trackfile.c uses this. */
#ifndef HAIRPIN_TRACK_TRACKWORDS_H
#define HAIRPIN_TRACK_TRACKWORDS_H

#include "base/error.h"
#include "track/plan.h"

/* One more than any keyword takes, so that a line with too many is noticed. */
enum { WORDS_MAX = PLAN_VEHICLES_MAX + 1 };

typedef struct {
    Plan plan;
    size_t point_capacity;
    PlanPoint pen; /* what the next point inherits */
    int version;   /* of the file's format; 0 until the header has been read */
    int camera_line;
    int road_line, air_line; /* the first line that is only for a road, or only for the air */
    int relief_line;         /* the first line that is only for a road with walls */
    int height_line;         /* of a height that waits for its point; or 0 */
    int last_line;           /* of the keyword before this one */
    double ring_radius;
    uint32_t seen;   /* a bit for each directive */
    bool lost_point; /* a faulty line since the last point may have been a point */
} Parser;

/* What follows a directive: its words, or the whole of it where it is text. */
typedef struct {
    const char *words[WORDS_MAX];
    int count;
} Values;

typedef enum { ONCE_TEXT, ONCE, REPEATED } Occurrence;
typedef enum { FOR_ALL, FOR_GROUND, FOR_RELIEF, FOR_AIR } Scope;

typedef struct {
    const char *name, *form;
    int least, most;
    Occurrence occurrence;
    Scope scope;
    bool (*read)(Parser *parser, const Values *values, Error *error);
} Directive;

const Directive *trackwords_at(int index);

/* NULL past the last. */
const char *trackwords_name(int index);

/* Drops a plan's last point if it is in the same place as an earlier one, which takes its height.
 * Fails if they have different heights. */
bool trackwords_merge_point(Plan *plan, int earlier, Error *error);

#endif
