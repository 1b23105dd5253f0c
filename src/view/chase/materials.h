/* What the things seen from a plane are made of, and how a raster of them becomes cells. */
#ifndef HAIRPIN_VIEW_CHASE_MATERIALS_H
#define HAIRPIN_VIEW_CHASE_MATERIALS_H

#include "gfx/raster.h"
#include "track/plan.h"

/* Where two share a cell that can show only one, the later wins. */
typedef enum {
    MATERIAL_SKY_HIGH,
    MATERIAL_SKY,
    MATERIAL_SKY_LOW,
    MATERIAL_CLOUD,
    MATERIAL_HAZE, /* from here to MATERIAL_FIELD_DARK, the ground */
    MATERIAL_FIELD,
    MATERIAL_FIELD_LIGHT,
    MATERIAL_FIELD_DARK,
    MATERIAL_RUNWAY,
    MATERIAL_STRIPE,
    MATERIAL_HILL_FAR,
    MATERIAL_HILL_DARK,
    MATERIAL_HILL,
    MATERIAL_HILL_LIT,
    MATERIAL_PEAK,
    MATERIAL_SHADOW,
    MATERIAL_PYLON,
    MATERIAL_PYLON_BAND,
    MATERIAL_RING,
    MATERIAL_RING_NEXT,
    MATERIAL_GHOST,
    MATERIAL_RIVAL_GHOST,
    MATERIAL_WING,
    MATERIAL_TRIM,
    MATERIAL_HULL,
    MATERIAL_FIRE,
    MATERIAL_COUNT
} Material;

Ink materials_ink(Theme theme, Material material);

/* Fills the area of the canvas that the raster was begun for. */
void materials_resolve(const Raster *raster, Canvas *canvas, Rect area, Theme theme);

#endif
