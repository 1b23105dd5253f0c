/* A whole track at once: the map in the corner of a race, and the preview in the pickers. */
#ifndef HAIRPIN_VIEW_HUD_TRACK_MAP_H
#define HAIRPIN_VIEW_HUD_TRACK_MAP_H

#include "view/camera.h"
#include "view/race_view.h"

/* The minimap's road is drawn once for each size and look. Starts zeroed, and serves one track. */
typedef struct {
    Canvas road;
    Camera camera;
    Rect most; /* the room that it was fitted to */
} Minimap;

/* The corners of the box round the centre line. */
void track_map_bounds(const Track *track, Vec *low, Vec *high);

/* A camera that takes the whole track in. */
Camera track_map_camera(const Track *track, Rect area, double aspect, double margin);

/* The centre line as dots. */
void track_map_outline(Canvas *canvas, const Camera *camera, const Track *track, Ink ink);

/* The short cuts, as dotted lines. */
void track_map_cuts(Canvas *canvas, const Camera *camera, const Track *track, Ink ink);

/* Draws the map in the top left corner of an area, and returns its height. */
int track_map_minimap(Minimap *map, Canvas *canvas, Rect area, const RaceView *race_view);

void track_map_free(Minimap *map);

#endif
