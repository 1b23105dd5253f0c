/* The colours of the land and the plane on an air course. */
#ifndef HAIRPIN_VIEW_FLIGHT_CLIMATE_H
#define HAIRPIN_VIEW_FLIGHT_CLIMATE_H

#include "gfx/look.h"
#include "track/plan.h"
#include "view/chase/cutout.h"

enum { CLIMATE_FIELDS = 2, CLIMATE_STRATA = 3, CLIMATE_TONES = 3 };

/* Each is one of xterm's 256. Tones go from shade to full sun. */
typedef struct {
    uint8_t haze, ground, fields[CLIMATE_FIELDS], shadow;
    CutoutKind plant;
    uint8_t plant_colours[CUTOUT_COLOURS];
    uint8_t strata[CLIMATE_STRATA][CLIMATE_TONES]; /* of a hill, from its foot up */
    uint8_t far_hill[CLIMATE_TONES];
    uint8_t pylon[2];
    uint8_t next_ring, later_ring;
    uint8_t wing[CLIMATE_TONES], trim[CLIMATE_TONES], smoke;
    uint8_t ghost, rival_ghost;
} Climate;

/* On a slow link fewer of its colours differ, which leaves fewer edges to send. */
Climate climate_of(Theme theme, Look look);

/* The colour that a map gives to land of a height. */
Ink climate_contour(Theme theme, double height);

#endif
