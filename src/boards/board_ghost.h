/* A ghost as the leaderboards store it and send it. Its name and its shape are the board's to
 * know. */
#ifndef HAIRPIN_BOARDS_BOARD_GHOST_H
#define HAIRPIN_BOARDS_BOARD_GHOST_H

#include "boards/seal.h"
#include "replay/ghost.h"

enum {
    BOARD_POSES_MAX = 3000, /* five minutes */
    BOARD_TIME_MAX = 3600 * 1000,
    BOARD_GHOST_BYTES_MAX = 60 << 10,
};

/* Writes a whole file into an empty buffer. */
void board_ghost_write(Buffer *out, const Ghost *ghost);

/* On failure there is nothing to free. */
bool board_ghost_read(Ghost *ghost, Source source, Error *error);

/* To read, the ghost starts zeroed, and must be freed even on failure. */
void board_ghost_code(Codec *codec, Ghost *ghost);

/* The same for the ghost in a leaderboard of version 1, which has no time and no heights. */
void board_ghost_code_flat(Codec *codec, Ghost *ghost);

/* Whether two ghosts keep so close, for so much of the lap, that they are one drive. */
bool board_ghost_alike(const Ghost *a, const Ghost *b, Torus world);

#endif
