/* A ground track in perspective. Each section is built when it first comes into sight, so a frame
 * costs the same however long the lap is. */
#ifndef HAIRPIN_VIEW_CHASE_ROADWAY_H
#define HAIRPIN_VIEW_CHASE_ROADWAY_H

#include "view/chase/roadside.h"

typedef struct RoadPart RoadPart;

/* Starts zeroed, and serves one track. */
typedef struct {
    RoadPart **parts; /* the road's sections, each short cut's, and the patches; NULL if unbuilt */
    int part_count, built_count;
    int frame;
    double land;
    Corners corners;
} Roadway;

/* Draws the land, the road and all that stands by it. */
void roadway_draw(Roadway *roadway, Raster *raster, const Landscape *landscape, const Route *route);

void roadway_free(Roadway *roadway);

#endif
