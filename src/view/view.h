/* A way of showing a race: where the camera is, and how the world is drawn from there. */
#ifndef HAIRPIN_VIEW_VIEW_H
#define HAIRPIN_VIEW_VIEW_H

#include "view/camera.h"
#include "view/race_view.h"

typedef struct ViewKind ViewKind;

/* Each kind of view has a struct that begins with a View. It serves one track and one player. */
typedef struct {
    const ViewKind *kind;
} View;

/* Drawing may fill a view's caches, but changes nothing that a later step or frame could show. */
struct ViewKind {
    size_t size;         /* of its struct, which starts zeroed */
    unsigned viewpoints; /* a bit for each that it shows */
    bool (*suits)(const Track *track);
    void (*start)(View *view, const Race *race, int player); /* at each start of a race */
    void (*step)(View *view, const Race *race, const RaceEvents *events, int player);
    void (*zoom)(View *view, int notches_in); /* may be NULL */
    /* How the ground maps to an area, for steering by mouse. May be NULL. */
    Camera (*camera)(const View *view, const Track *track, Rect area, Look look);
    void (*draw_world)(View *view, Canvas *canvas, Rect area, const RaceView *race_view);
    /* What helps the player find the way: a map, names, pointers. */
    Sightlines (*draw_guides)(View *view, Canvas *canvas, Rect area, const RaceView *race_view);
    void (*release)(View *view); /* frees what it owns, but not itself */
};

#endif
