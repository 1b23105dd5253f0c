/* The career as a road, with a stretch for each tier and a stop for each event. Like the game's own
 * roads, it leaves by the right and comes back by the left. */
#ifndef HAIRPIN_MODES_CAREER_MAP_PICTURE_H
#define HAIRPIN_MODES_CAREER_MAP_PICTURE_H

#include "career/career.h"
#include "gfx/canvas.h"

enum { MAP_PICTURE_ROWS_MIN = 3 };

/* Each event's track, read when it is first drawn. It comes from NEW. */
typedef struct {
    Track items[EVENTS_COUNT];
} MapTracks;

typedef struct {
    const Career *career;
    int chosen; /* the event that is marked, and kept in view */
    Rect area;
    MapTracks *tracks;
} MapPicture;

void map_picture_draw(const MapPicture *map, Canvas *canvas);

/* The event whose stop has a cell, or -1. */
int map_picture_event_at(const MapPicture *map, int column, int row);

void map_picture_free_tracks(MapTracks *tracks);

#endif
