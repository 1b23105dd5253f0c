/* A circuit's centre line as its source gives it, before it is made into a track. */
#ifndef HAIRPIN_WORKSHOP_OUTLINE_H
#define HAIRPIN_WORKSHOP_OUTLINE_H

#include "base/lines.h"
#include "track/plan.h"

typedef struct {
    Vec at;       /* metres, with y downward, once the outline is closed */
    double width; /* 0 where none is given */
    int line;     /* or, if negative, what outline_place gave */
} OutlinePoint;

enum { OUTLINE_NO_LAP = -1 };

/* The line of a log from which its rows belong to a lap, or to OUTLINE_NO_LAP. */
typedef struct {
    int line, lap;
} LapMark;

/* Starts zeroed. A reader adds points with x to the east and y to the north. */
typedef struct {
    char name[PLAN_NAME_SIZE]; /* empty unless the source has one */
    bool in_degrees;           /* the reader gave longitude and latitude */
    bool has_units;            /* the unit of length was given, and not assumed */
    bool recorded;             /* a logger took the points, so a long leg is a lost signal */
    bool drawn;                /* in a map's format, where a loop repeats its first point */
    const char *part;          /* what the parts of a file on one line are called; else NULL */
    int holes;                 /* inner rings of a polygon, which are left out */
    Buffer remarks;            /* lines for the player, on what was chosen and what is doubtful */
    LapMark *marks;
    size_t mark_count, mark_capacity;
    OutlinePoint *points;
    int count;
    size_t capacity;

    /* outline_close fills in the fields below. */
    int repeats; /* points dropped for being where the one before is */
    double gap;  /* from the last point to the first, if that is longer than any other leg */
    bool closed; /* the last point repeated the first */
    double length;
} Outline;

typedef struct {
    char text[80];
} OutlineText;

#define OUTLINE_WARNING "Warning: "

/* Fails past the limit on points, or off the globe. */
bool outline_add(Outline *outline, OutlinePoint point, Error *error);

/* Adds a line to the remarks. One that begins with OUTLINE_WARNING is shown even in a race. */
void outline_remark(Outline *outline, const char *format, ...) PRINTF_LIKE(2, 3);

/* Where a point is in its file: the line, or in a file on one line the part and the point in it.
 * Each counts from 1, and is 0 if unknown. */
int outline_place(const Outline *outline, int line, int part, int point);

/* Such as "line 5", or "feature 2, point 7". */
OutlineText outline_place_name(const Outline *outline, int place);

/* As error_locate, for either kind of place. */
void outline_locate(const Outline *outline, const char *file, int place, Error *error);

/* Metres east and north from one place to another, in the coordinates that the reader gave. */
Vec outline_offset(const Outline *outline, Vec from, Vec to);
double outline_distance(const Outline *outline, Vec from, Vec to);

/* Turns the reader's coordinates into metres from the first point, with y downward. */
void outline_project(Outline *outline);

/* Makes a projected outline a loop. Fails, with the line at fault or 0, if the points are not a
 * lap. */
bool outline_close(Outline *outline, int *line, Error *error);

/* A comment line with a hash of the outline. An imported track file holds it, to tell later whether
 * its source has changed. */
OutlineText outline_stamp(const Outline *outline);

void outline_free(Outline *outline);

#endif
