/* Saving a track, and the questions that keep work from being lost. */
#ifndef HAIRPIN_MODES_EDITOR_SAVING_H
#define HAIRPIN_MODES_EDITOR_SAVING_H

#include "modes/editor/workbench.h"

/* Asks for a name if the track has no file, and what to do if something else has changed that. */
void saving_save(Workbench *bench, App *app);
void saving_save_as(Workbench *bench, App *app);

/* Does something that closes the track, after asking about any work that is not saved. */
void saving_before(Workbench *bench, App *app, WorkbenchAction *then);

/* Asks before deleting the file of one of the player's own tracks. */
void saving_delete(Workbench *bench, App *app);

/* Reads the file again if something else has changed it and no work would be lost, and says so. */
void saving_look_outside(Workbench *bench, App *app);

/* A path that the player has typed, in which ~ stands for the home folder. */
Path saving_typed_path(const char *text);

#endif
