/* The one table of what can be done in the editor, which its keys, its buttons, its menu and its
 * help all read. */
#ifndef HAIRPIN_MODES_EDITOR_EDITOR_ACTIONS_H
#define HAIRPIN_MODES_EDITOR_EDITOR_ACTIONS_H

#include "modes/editor/workbench.h"

enum { EDITOR_ACTIONS_DRIVE_KEY = 't' };

/* In the order of the menu. */
typedef enum {
    DO_DRIVE,
    DO_RACE,
    DO_LAP,
    DO_VEHICLE,
    DO_TRACK,
    DO_ADD,
    DO_PULL,
    DO_REDRAW,
    DO_SAVE,
    DO_SAVE_AS,
    DO_NEW,
    DO_GENERATE,
    DO_OPEN,
    DO_DELETE_FILE,
    DO_HELP,
    DO_LEAVE,
    DO_TAKE,
    DO_VALUES,
    DO_DELETE,
    DO_UNDO,
    DO_REDO,
    DO_NEXT,
    DO_PREVIOUS,
    DO_FAULT,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_FIT,
    DO_BACK,
    DO_COUNT
} EditorAction;

/* The name of an action's first key. */
KeyName editor_actions_key(EditorAction action);

void editor_actions_run(Workbench *bench, App *app, EditorAction action);
void editor_actions_take_key(Workbench *bench, App *app, Key key);

#endif
