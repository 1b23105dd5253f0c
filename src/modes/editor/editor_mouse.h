/* The mouse in the editor. A report only moves the cursor, and the track follows once for each
 * frame, so a drag keeps up however its reports are bunched by a slow link. */
#ifndef HAIRPIN_MODES_EDITOR_EDITOR_MOUSE_H
#define HAIRPIN_MODES_EDITOR_EDITOR_MOUSE_H

#include "modes/editor/workbench.h"

void editor_mouse_take(Workbench *bench, App *app, Pointer pointer);

#endif
