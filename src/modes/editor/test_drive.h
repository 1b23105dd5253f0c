/* Trying the track that is being edited: by hand, alone or in a race, and by the autopilot. */
#ifndef HAIRPIN_MODES_EDITOR_TEST_DRIVE_H
#define HAIRPIN_MODES_EDITOR_TEST_DRIVE_H

#include "modes/editor/workbench.h"

/* Opens a time trial, or a race against rivals, on a track that can be raced. */
void test_drive_start(Workbench *bench, App *app, bool rivals);

/* Has the autopilot drive again, if its lap is shown and the track has changed. */
void test_drive_update_lap(Workbench *bench);

/* NULL unless it is shown and up to date. */
const Demonstration *test_drive_lap(const Workbench *bench);

#endif
