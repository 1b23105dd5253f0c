/* The track editor. */
#ifndef HAIRPIN_MODES_EDITOR_EDITOR_SCREEN_H
#define HAIRPIN_MODES_EDITOR_EDITOR_SCREEN_H

#include "app/app.h"
#include "cli/track_source.h"

/* Pushes the editor, with a track or with NULL for a blank one. On failure nothing is pushed. */
bool editor_screen_open(App *app, const TrackSource *source, Error *error);

#endif
