/* A circuit's centre line as its source gives it, before it is made into a track. */
#ifndef HAIRPIN_WORKSHOP_OUTLINE_H
#define HAIRPIN_WORKSHOP_OUTLINE_H

#include "base/lines.h"
#include "track/plan.h"

typedef struct {
    Vec at;       /* metres, with y downward, once the outline is closed */
    double width; /* 0 where none is given */
    int line;
} OutlinePoint;

/* Starts zeroed. A reader adds points with x to the east and y to the north. */
typedef struct {
    char name[PLAN_NAME_SIZE]; /* empty unless the source has one */
    bool in_degrees;           /* the reader gave longitude and latitude */
    int holes;                 /* inner rings of a polygon, which are left out */
    OutlinePoint *points;
    int count;
    size_t capacity;

    /* outline_close fills in the fields below. */
    int repeats; /* points dropped for being where the one before is */
    double gap;  /* from the last point to the first, if that is longer than any other leg */
    double length;
} Outline;

typedef struct {
    char text[40];
} OutlineStamp;

/* Fails past the limit on points, or off the globe. */
bool outline_add(Outline *outline, OutlinePoint point, Error *error);

/* The distance in metres between two places, in the coordinates that the reader gave. */
double outline_distance(const Outline *outline, Vec from, Vec to);

/* Makes an outline a loop, in metres from its first point. Fails, with the line at fault or 0, if
 * the points are not a lap. */
bool outline_close(Outline *outline, int *line, Error *error);

/* A comment line with a hash of the outline. An imported track file holds it, to tell later whether
 * its source has changed. */
OutlineStamp outline_stamp(const Outline *outline);

void outline_free(Outline *outline);

#endif
