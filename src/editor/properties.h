/* The values of a thing, or of the whole track, that are changed a step at a time. */
#ifndef HAIRPIN_EDITOR_PROPERTIES_H
#define HAIRPIN_EDITOR_PROPERTIES_H

#include "editor/things.h"

/* In the order in which they are offered. On the whole track, a point's is given to every point. */
typedef enum {
    PROPERTY_THEME,
    PROPERTY_LAPS,
    PROPERTY_WIDTH,
    PROPERTY_RADIUS,
    PROPERTY_HEIGHT,
    PROPERTY_ROAD,
    PROPERTY_VERGE,
    PROPERTY_VERGE_WIDTH,
    PROPERTY_WALLS,
    PROPERTY_WORLD,
    PROPERTY_WORLD_WIDTH,
    PROPERTY_WORLD_HEIGHT,
    PROPERTY_CAMERA,
    PROPERTY_RAMP_LENGTH,
    PROPERTY_RAMP_HEIGHT,
    PROPERTY_RAMP_WIDTH,
    PROPERTY_GAP,
    PROPERTY_PATCH_SURFACE,
    PROPERTY_PATCH_RADIUS,
    PROPERTY_CUT_SURFACE,
    PROPERTY_CUT_WIDTH,
    PROPERTY_COUNT
} Property;

typedef struct {
    char text[24];
} PropertyText;

bool properties_apply(const Plan *plan, Thing thing, Property property);
const char *properties_name(Property property);
PropertyText properties_text(const Plan *plan, Thing thing, Property property);

/* Changes it by one step, up if `way` is 1 and down if it is -1. Names go round their ends, and
 * numbers stop at theirs. */
void properties_turn(Plan *plan, Thing thing, Property property, int way);

#endif
