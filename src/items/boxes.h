/* Where the item boxes of a track stand: in rows across the road, at even steps round the lap. */
#ifndef HAIRPIN_ITEMS_BOXES_H
#define HAIRPIN_ITEMS_BOXES_H

#include "items/item_state.h"

#define BOX_SIZE 3.4

typedef struct {
    int stations[ITEM_ROWS_MAX]; /* of each row */
    int count;                   /* of boxes, row by row */
} Boxes;

typedef struct {
    TrackPos pos;
    Vec at;
    double height; /* of the road under it */
} Box;

/* Each row goes on the plainest road near its place: straight, in the open, and clear of the grid,
 * ramps and patches. */
Boxes boxes_place(const Track *track);

Box boxes_at(const Boxes *boxes, const Track *track, int index);

static inline bool boxes_is_there(const ItemState *state, int index)
{
    return state->box_due[index] == 0;
}

#endif
