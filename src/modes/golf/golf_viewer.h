/* Plays the replay of a round of golf, and seeks in it a shot at a time. */
#ifndef HAIRPIN_MODES_GOLF_GOLF_VIEWER_H
#define HAIRPIN_MODES_GOLF_GOLF_VIEWER_H

#include "app/screen.h"
#include "base/lines.h"

/* NULL if the replay cannot be read. */
Screen *golf_viewer(Source source, Error *error);

#endif
