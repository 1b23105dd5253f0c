/* Free drive on the ground, in a wrapping world that fits the screen: the playground, or bare. */
#ifndef HAIRPIN_MODES_DRIVE_DRIVE_SCREEN_H
#define HAIRPIN_MODES_DRIVE_DRIVE_SCREEN_H

#include "modes/drive/free_drive.h"

Screen *drive_screen(FreeDrive drive, const Vehicle *vehicle, Friction friction);

#endif
