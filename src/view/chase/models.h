/* What each kind of vehicle is made of in perspective, and how it carries itself. */
#ifndef HAIRPIN_VIEW_CHASE_MODELS_H
#define HAIRPIN_VIEW_CHASE_MODELS_H

#include "physics/vehicle.h"
#include "view/chase/blocks.h"

typedef enum {
    COAT_PAINT, /* the livery */
    COAT_TRIM,  /* a stripe, a wing or a helmet */
    COAT_GLASS,
    COAT_TYRE,
    COAT_METAL,
    COAT_TAIL_LIGHT,
    COAT_HEADLIGHT,
    COAT_COUNT
} CoatKind;

enum { MODEL_BLOCKS_MAX = 14 };

typedef struct {
    double lean;  /* degrees that it rolls out of a hard turn; negative if it banks into one */
    Vec3 exhaust; /* where the right-hand flame starts; it has only one if x is 0 */
    Block blocks[MODEL_BLOCKS_MAX]; /* the first with no height ends them */
} Model;

const Model *models_of(Shape shape);

#endif
