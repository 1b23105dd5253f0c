/* The list of records, or of saved replays: each can be watched, raced as a ghost, or deleted. */
#ifndef HAIRPIN_MODES_LIBRARY_LIBRARY_SCREEN_H
#define HAIRPIN_MODES_LIBRARY_LIBRARY_SCREEN_H

#include "app/screen.h"
#include "cli/arguments.h"

typedef enum { LIBRARY_RECORDS, LIBRARY_REPLAYS } LibraryKind;

/* The arguments must outlast the screen. */
Screen *library_screen(LibraryKind kind, const Arguments *arguments);

/* The viewer for a replay of any game; NULL if it cannot be read. */
Screen *library_screen_viewer(Source source, bool from_best, Error *error);

#endif
