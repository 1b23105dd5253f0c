/* A still picture of a whole track, with a list beside it. */
#ifndef HAIRPIN_VIEW_SCENES_PREVIEW_H
#define HAIRPIN_VIEW_SCENES_PREVIEW_H

#include "track/track.h"
#include "ui/panel.h"
#include "view/overhead/backdrop.h"

/* Starts zeroed. */
typedef struct {
    Track track;
    Backdrop backdrop;
} Preview;

/* Takes the track over. */
void preview_show(Preview *preview, Track track);

/* The columns that a list's text gets. */
int preview_list_columns(const Canvas *canvas);

/* Where a list's rows go. */
Rect preview_list_area(const Canvas *canvas);

/* What is left for the picture. */
Rect preview_picture_area(const Canvas *canvas);

/* Only the list's title and its keys. */
void preview_draw_frame(Canvas *canvas, const Panel *list);

/* The whole canvas: the list's title above, its rows on the left, and its keys below. */
void preview_draw(Preview *preview, Canvas *canvas, const Panel *list);

void preview_free(Preview *preview);

#endif
