/* What stands beside a length of road: the theme's features, and boards that warn of corners. */
#ifndef HAIRPIN_VIEW_CHASE_ROADSIDE_H
#define HAIRPIN_VIEW_CHASE_ROADSIDE_H

#include "track/corners.h"
#include "view/chase/route.h"
#include "view/chase/section.h"

enum { ROADSIDE_MAX = 10, ROADSIDE_BOARD = -1 };

typedef struct {
    int feature; /* its index in the theme, or ROADSIDE_BOARD */
    Vec3 foot;   /* from the section's origin */
    double height;
    Vec way;  /* along the road; a board is read by those who come this way */
    int turn; /* of a board: 1 to the right and -1 to the left, or twice that for a hairpin */
    double distance; /* round the lap */
} Standing;

typedef struct {
    Standing items[ROADSIDE_MAX];
    int count;
} Roadside;

/* Chooses what stands beside a stretch. The same stretch always gets the same things. */
Roadside roadside_plan(const Stretch *stretch, const Corners *corners);

/* Leaves out anything that would come between the eye and the racer, and the boards of corners
 * that it is not coming to. */
void roadside_draw(const Roadside *roadside, Raster *raster, const Landscape *landscape, Vec origin,
                   const Route *route);

#endif
