/* The racing line of a track, and how fast one vehicle can take it. */
#ifndef HAIRPIN_BOT_LINE_H
#define HAIRPIN_BOT_LINE_H

#include "track/track.h"

typedef struct {
    double lateral;     /* to the right of the centre line */
    double low, high;   /* the range of `lateral` that stays on clean road */
    double speed;       /* the highest speed here from which it can still make the next corners */
    double drift_speed; /* the same, for a driver who drifts wherever `drift` says */
    int drift;          /* 1 where a drift to the right pays, -1 to the left, or else 0 */
    int bend;           /* counts the drifts of a lap: the one that is here or comes next */
} LinePoint;

typedef struct {
    const Track *track;
    const Vehicle *vehicle;
    LinePoint *points; /* one for each station */
} Line;

void line_build(Line *line, const Track *track, const Vehicle *vehicle);
void line_free(Line *line);

static inline const LinePoint *line_at(const Line *line, double distance)
{
    return &line->points[track_index(line->track, distance)];
}

/* A range of lateral positions. */
typedef struct {
    double low, high;
} LineRoom;

/* Where a driver may go to get past something, which is a little outside the line's bounds. */
LineRoom line_passing_room(const Line *line, double distance);

/* Whether to pass something on its right, `berth` metres off. A driver keeps to the side that it is
 * on, unless only the other has room. */
bool line_passes_on_right(LineRoom room, double mine, double theirs, double berth);

#endif
