/* A grid of tracks, each a thumbnail with its name and its medal. It goes by pages, so that moving
 * the choice sends little. */
#ifndef HAIRPIN_VIEW_SCENES_GALLERY_H
#define HAIRPIN_VIEW_SCENES_GALLERY_H

#include "gfx/canvas.h"
#include "replay/trial.h"

typedef struct {
    const char *name;
    const Track *track; /* NULL if it has not been read, or cannot be */
    bool broken;
    Medal medal;
} GalleryCard;

typedef struct {
    int columns, rows; /* of cards, on a page */
    Rect first;        /* card, with its name */
    int across, down;  /* from one card to the next */
} Gallery;

/* The largest cards of which an area holds so many, or else as many small ones as it does. */
Gallery gallery_lay_out(Rect area, double aspect, int count);

static inline int gallery_page_size(Gallery gallery)
{
    return gallery.columns * gallery.rows;
}

/* A slot is a place on the page, from 0. This is -1 if there is none in a cell. */
int gallery_slot_at(Gallery gallery, int x, int y);

void gallery_draw_card(Canvas *canvas, Gallery gallery, int slot, GalleryCard card, bool chosen);

#endif
