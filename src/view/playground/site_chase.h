/* Free drive from behind the vehicle: the playground in perspective, or the bare world. */
#ifndef HAIRPIN_VIEW_PLAYGROUND_SITE_CHASE_H
#define HAIRPIN_VIEW_PLAYGROUND_SITE_CHASE_H

#include "playground/playground.h"
#include "view/chase/landscape.h"
#include "view/chase/troupe.h"
#include "view/viewing.h"

/* Starts zeroed. */
typedef struct {
    Body body; /* in metres and seconds, whatever the tuning */
    Torus world;
    Shape shape;
    Surface surface;
    bool braking;
    Troupe troupe;
    Landscape landscape;
    Raster raster;
} SiteChase;

/* What is driven. */
typedef struct {
    const Vehicle *vehicle;
    const Body *body;
    const Conditions *conditions;
    const Playground *playground; /* NULL in the bare world */
    bool braking;
} Outing;

void site_chase_start(SiteChase *chase, const Outing *outing);

/* Call after each step. */
void site_chase_step(SiteChase *chase, const Outing *outing);

/* `playground` is NULL in the bare world. */
void site_chase_draw(SiteChase *chase, Canvas *canvas, Rect area, const Playground *playground,
                     Viewing viewing);

void site_chase_free(SiteChase *chase);

#endif
