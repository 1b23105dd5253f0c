/* A race on the ground in perspective: from behind a racer, or from beside the track. */
#ifndef HAIRPIN_VIEW_CHASE_CHASE_VIEW_H
#define HAIRPIN_VIEW_CHASE_CHASE_VIEW_H

#include "view/view.h"

extern const ViewKind chase_view;

#endif
