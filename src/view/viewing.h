/* How the player has chosen to see the game. */
#ifndef HAIRPIN_VIEW_VIEWING_H
#define HAIRPIN_VIEW_VIEWING_H

#include <stdbool.h>

/* Only a replay, or the race behind the title, is shown from beside the track. */
typedef enum {
    VIEWPOINT_OVERHEAD,
    VIEWPOINT_CHASE,
    VIEWPOINT_TRACKSIDE,
    VIEWPOINT_COUNT
} Viewpoint;

typedef struct {
    Viewpoint viewpoint;
    bool calm;  /* nothing shakes or flashes */
    int livery; /* the number of the player's own, which the career awards */
} Viewing;

#endif
