/* The playground's ground from above: its surfaces, ramps, paint and signs. It never moves, so it
 * is fitted once and costs a link nothing after the first frame. */
#ifndef HAIRPIN_VIEW_PLAYGROUND_SITE_FLOOR_H
#define HAIRPIN_VIEW_PLAYGROUND_SITE_FLOOR_H

#include "playground/site.h"
#include "view/camera.h"

/* Starts zeroed, and serves one site until it is freed. */
typedef struct {
    Canvas cells;
} SiteFloor;

/* It is drawn in two parts, with any trail between them: its flat colours, and then its edges and
 * letters, on the cells that are still blank. The camera must show the whole world. */
void site_floor_draw_flat(SiteFloor *cache, Canvas *canvas, const Site *site, const Camera *camera);
void site_floor_draw_detail(const SiteFloor *cache, Canvas *canvas, const Camera *camera);

void site_floor_free(SiteFloor *cache);

#endif
