/* The replay of a race, a trial or a flight, as hairpin-replay(5) describes it. */
#ifndef HAIRPIN_REPLAY_REPLAYFILE_H
#define HAIRPIN_REPLAY_REPLAYFILE_H

#include "replay/envelope.h"
#include "replay/recording.h"

typedef struct {
    Track track;
    Recording recording;
} Replay;

/* `out` starts empty. */
void replayfile_write(Buffer *out, const Track *track, const Recording *recording);

/* On failure there is nothing to free. */
bool replayfile_read(Replay *replay, Source source, Error *error);

/* As replayfile_read, but it goes on past a wrong checksum, to let the damage be found. */
bool replayfile_read_damaged(Replay *replay, Source source, Error *error);

void replayfile_free(Replay *replay);

#endif
