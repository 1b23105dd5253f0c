/* The parts of a plan that can be picked, moved and deleted. */
#ifndef HAIRPIN_EDITOR_THINGS_H
#define HAIRPIN_EDITOR_THINGS_H

#include "track/plan.h"

typedef enum {
    THING_TRACK, /* the whole of it, which is to say that nothing is picked */
    THING_POINT,
    THING_RAMP,
    THING_PATCH,   /* or a rock */
    THING_CUT_END, /* a short cut has two: the index is twice its own, and 1 more for its exit */
    THING_KIND_COUNT
} ThingKind;

/* Zeroed, it is the whole track. */
typedef struct {
    ThingKind kind;
    int index;
} Thing;

static inline bool things_same(Thing a, Thing b)
{
    return a.kind == b.kind && a.index == b.index;
}

/* All but the whole track are numbered from 0: the points in order, and then the rest. */
int things_count(const Plan *plan);
Thing things_at(const Plan *plan, int number);

/* Whether a plan has such a thing. The whole track is none. */
bool things_exist(const Plan *plan, Thing thing);

/* The thing that is so many after this one, round the ends. */
Thing things_after(const Plan *plan, Thing thing, int step);

Vec things_place(const Plan *plan, Thing thing);

/* The place is rounded to a tenth of a metre, and kept within the world. */
void things_put(Plan *plan, Thing thing, Vec at);

/* What a line of the file gives. It is the whole track if that is none of the others. */
Thing things_on_line(const Plan *plan, int line);
int things_line(const Plan *plan, Thing thing);

/* The nearest that is within a box, which reaches so far each way from a place. */
Thing things_near(const Plan *plan, Vec at, Vec reach);

/* "Point", "Ramp", "Rock". */
const char *things_noun(const Plan *plan, Thing thing);

/* The corners of the box round all of them. */
void things_bounds(const Plan *plan, Vec *low, Vec *high);

/* From a point to the next. The points count on round the loop, either way. */
Vec things_leg_after(const Plan *plan, int point);

#endif
