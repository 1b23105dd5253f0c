/* What the three screens of free drive hand on to each other. */
#ifndef HAIRPIN_MODES_DRIVE_FREE_DRIVE_H
#define HAIRPIN_MODES_DRIVE_FREE_DRIVE_H

#include "app/screen.h"
#include "playground/playground.h"

typedef struct FreeDrive FreeDrive;

struct FreeDrive {
    Tuning tuning;
    uint64_t seed;
    /* Swaps the screen that is on top for one with the vehicle after `current`. */
    void (*next_vehicle)(App *app, FreeDrive drive, const Vehicle *current);
    bool bare; /* the playground is off */
    PlaygroundRecord record;
};

#endif
