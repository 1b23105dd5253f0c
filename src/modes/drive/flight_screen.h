/* Free flight, over the land of the first air course. */
#ifndef HAIRPIN_MODES_DRIVE_FLIGHT_SCREEN_H
#define HAIRPIN_MODES_DRIVE_FLIGHT_SCREEN_H

#include "modes/drive/free_drive.h"

Screen *flight_screen(FreeDrive drive);

#endif
