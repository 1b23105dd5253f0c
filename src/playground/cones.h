/* Cones, which a vehicle scatters and which knock each other over. They are too light to slow it.
 */
#ifndef HAIRPIN_PLAYGROUND_CONES_H
#define HAIRPIN_PLAYGROUND_CONES_H

#include "playground/site.h"

/* In metres. Seen from this far, a vehicle is drawn larger than life, and hits as it is drawn. */
#define CONES_RADIUS 2.0
#define CONES_VEHICLE_LENGTH 12.0

typedef struct {
    Vec at, velocity;
    double tumble; /* degrees that it has turned since it stood */
    bool down;
} Cone;

/* In the order of the site's. */
typedef struct {
    Cone items[SITE_CONES_MAX];
    int quiet_steps[CONES_GROUP_COUNT]; /* since the first fell, or the vehicle felled another */
} Cones;

/* How many of each group the vehicle itself knocked over in a step. */
typedef struct {
    int of[CONES_GROUP_COUNT];
} ConeHits;

void cones_stand(Cones *cones, const Site *site);

/* Call after each step of the vehicle. */
ConeHits cones_step(Cones *cones, const Site *site, const Body *vehicle);

int cones_count(const Site *site, ConeGroup group);
int cones_count_down(const Cones *cones, const Site *site, ConeGroup group);

#endif
