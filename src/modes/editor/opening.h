/* Where a track to edit comes from: nothing, a template, a seed, another track, a circuit's file,
 * or work that was never saved. */
#ifndef HAIRPIN_MODES_EDITOR_OPENING_H
#define HAIRPIN_MODES_EDITOR_OPENING_H

#include "cli/track_source.h"
#include "modes/editor/workbench.h"

/* Opens a track at once, in an editor that has none yet. A track file is edited in place, and one
 * that does not exist starts blank. Anything else is copied. NULL is a blank track. */
bool opening_first(Workbench *bench, App *app, const TrackSource *source, Error *error);

/* Offers the unsaved work that was done on the track's file, or on any if it has none. */
void opening_offer_drafts(Workbench *bench, App *app);

/* Each of these asks about unsaved work before it replaces the track. */
void opening_new(Workbench *bench, App *app);
void opening_generate(Workbench *bench, App *app);
void opening_pick(Workbench *bench, App *app);

#endif
