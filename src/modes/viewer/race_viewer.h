/* Plays the replay of a race, a trial or a flight. */
#ifndef HAIRPIN_MODES_VIEWER_RACE_VIEWER_H
#define HAIRPIN_MODES_VIEWER_RACE_VIEWER_H

#include "app/screen.h"
#include "base/lines.h"

/* NULL if the replay cannot be read. With `from_best` it starts just before the player's best lap.
 */
Screen *race_viewer(Source source, bool from_best, Error *error);

#endif
