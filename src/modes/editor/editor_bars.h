/* The editor's words: the track's state, what is picked, a fault, and the keys that can be pressed
 * next, which are buttons too. */
#ifndef HAIRPIN_MODES_EDITOR_EDITOR_BARS_H
#define HAIRPIN_MODES_EDITOR_EDITOR_BARS_H

#include "modes/editor/editor_actions.h"

void editor_bars_draw(const Workbench *bench, const App *app, Canvas *canvas);

/* What a click on a cell does, or DO_COUNT if there is no button there. */
EditorAction editor_bars_button_at(const Workbench *bench, const App *app, int x, int y);

#endif
