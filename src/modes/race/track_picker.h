/* Picking a track from a grid of them. */
#ifndef HAIRPIN_MODES_RACE_TRACK_PICKER_H
#define HAIRPIN_MODES_RACE_TRACK_PICKER_H

#include "app/screen.h"
#include "modes/race/catalogue.h"

typedef struct {
    const char *title;
    const char *does; /* what its key says that picking does */
    CatalogueKind offers;
    int *chosen; /* an index in the catalogue; it must outlast the screen, and may be changed */
    void *context;
    /* The picker stays open unless this pops it. The catalogue lasts until then. */
    void (*pick)(void *context, App *app, const Catalogue *catalogue);
    const CatalogueExtra *extras; /* they must outlast the screen */
    int extra_count;
} Picking;

Screen *track_picker(App *app, Picking picking);

#endif
