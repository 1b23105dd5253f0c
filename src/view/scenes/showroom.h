/* The garage's picture: one of a track's vehicles, and how it compares with the others. */
#ifndef HAIRPIN_VIEW_SCENES_SHOWROOM_H
#define HAIRPIN_VIEW_SCENES_SHOWROOM_H

#include "gfx/canvas.h"
#include "track/plan.h"

typedef struct {
    const TrackInfo *info;
    const Vehicle *shown;
    const int *laps; /* the autopilot's, for each of the track's vehicles; 0 where it has none */
    int livery;      /* the number of the player's own */
} Showroom;

void showroom_draw(const Showroom *showroom, Canvas *canvas, Rect area);

/* The vehicle whose name is drawn in a cell, or NULL. */
const Vehicle *showroom_vehicle_at(const Showroom *showroom, Rect area, int column, int row);

#endif
