/* The colours of each theme, and of each entrant. */
#ifndef HAIRPIN_VIEW_PALETTE_H
#define HAIRPIN_VIEW_PALETTE_H

#include "race/plan.h"
#include "view/look.h"

typedef enum {
    SCENERY_TREES,
    SCENERY_BLOCKS,
    SCENERY_WAVES,
    SCENERY_CROWD,
    SCENERY_GRID,
    SCENERY_STARS,
} Scenery;

typedef struct {
    Scenery scenery;
    double density;     /* of the scenery, 0..1 */
    Ink land;           /* beyond the walls */
    Ink props[2][2];    /* two kinds of scenery, each shaded and lit */
    Ink asphalt, paint; /* the road and its markings */
    Ink grass[2], kerb[2], wall[2];
} Palette;

/* The entrants' colours stay apart for those who confuse red and green. */
typedef struct {
    Ink bright, body, trail;
} Livery;

const Palette *palette_of(Theme theme);

/* Entrant 0 is the player. */
const Livery *palette_livery(int entrant);

/* Whether bright dots would be lost on this colour of the 256. */
bool palette_is_light(uint8_t rich);

#endif
