/* Notices each time that a track's file is saved, and reads it again. */
#ifndef HAIRPIN_MODES_RACE_HOT_RELOAD_H
#define HAIRPIN_MODES_RACE_HOT_RELOAD_H

#include "app/app.h"
#include "cli/track_source.h"

/* Starts zeroed. */
typedef struct {
    double next_look;
    uint64_t seen, loaded; /* the file's stamps */
    bool broken;           /* the last save could not be read, and the old track is still up */
    Error fault;
} HotReload;

/* Call often. True if the file now holds a `fresh` track in place of the `current` one. While it
 * cannot be read, the error stays on the screen. */
bool hot_reload_poll(HotReload *reload, App *app, const TrackSource *source, const Track *current,
                     Track *fresh);

/* What to say of a fresh track. */
Label hot_reload_news(const Track *track);

#endif
