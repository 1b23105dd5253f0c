/* The puck's sandbox: one launch under either friction law, or under both side by side. */
#ifndef HAIRPIN_MODES_DRIVE_SANDBOX_SCREEN_H
#define HAIRPIN_MODES_DRIVE_SANDBOX_SCREEN_H

#include "modes/drive/free_drive.h"

Screen *sandbox_screen(FreeDrive drive, Friction friction);

#endif
