/* A trial's best lap as it is sent to a server: the controls from the start of the run, and what
 * they are said to give. The server believes only what its own simulation gives. */
#ifndef HAIRPIN_BOARDS_LAP_CLAIM_H
#define HAIRPIN_BOARDS_LAP_CLAIM_H

#include "boards/board_id.h"
#include "boards/seal.h"
#include "replay/ghost.h"

enum {
    LAP_CLAIM_MINUTES_MAX = 15,
    LAP_CLAIM_STEPS_MAX = LAP_CLAIM_MINUTES_MAX * 60 * SPORT_STEPS_PER_SECOND,
    LAP_CLAIM_BYTES_MAX = 60000,
};

typedef struct {
    BoardId board;
    uint64_t fingerprint; /* of the track */
    uint64_t check;       /* a hash of every step's state, the poses and the times */
    int rules, laps, steps;
    int time;
    Controls *controls; /* for each step */
} LapClaim;

/* Writes the claim of a trial that has a whole lap, into an empty buffer. It fails, and leaves the
 * buffer empty, if the run is too long. */
bool lap_claim_write(Buffer *out, BoardId board, const Track *track, const Recording *recording,
                     Error *error);

/* On failure there is nothing to free. */
bool lap_claim_read(LapClaim *claim, Source source, Error *error);

/* Drives the controls on the board's own track, under today's rules, and gives the ghost of the
 * lap. It fails if that is not the run that is claimed, or is the autopilot's. */
bool lap_claim_verify(const LapClaim *claim, const Track *track, Ghost *ghost, Error *error);

void lap_claim_free(LapClaim *claim);

#endif
