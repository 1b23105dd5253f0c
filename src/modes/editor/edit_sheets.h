/* The menus that change a track: a thing's values, the whole track's, and what can be added. */
#ifndef HAIRPIN_MODES_EDITOR_EDIT_SHEETS_H
#define HAIRPIN_MODES_EDITOR_EDIT_SHEETS_H

#include "modes/editor/workbench.h"

/* Those of the picked thing, which may be the whole track. */
void edit_sheets_values(Workbench *bench, App *app);
void edit_sheets_track(Workbench *bench, App *app);
void edit_sheets_add(Workbench *bench, App *app);

/* Deletes the picked thing. */
void edit_sheets_delete(Workbench *bench, App *app);

/* "Point 3 of 12". */
Label edit_sheets_title(const Workbench *bench);

#endif
