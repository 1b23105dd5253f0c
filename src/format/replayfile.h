/* The replay file, as hairpin-replay(5) describes it. */
#ifndef HAIRPIN_FORMAT_REPLAYFILE_H
#define HAIRPIN_FORMAT_REPLAYFILE_H

#include "base/buffer.h"
#include "base/lines.h"
#include "race/recording.h"

enum { REPLAYFILE_VERSION = 1, REPLAYFILE_BYTES_MAX = 96 << 20 };

typedef struct {
    Track track;
    Recording recording;
} Replay;

void replayfile_write(Buffer *out, const Track *track, const Recording *recording);

/* On failure there is nothing to free. */
bool replayfile_read(Replay *replay, Source source, Error *error);

/* As replayfile_read, but it goes on past a wrong checksum, to let the damage be found. */
bool replayfile_read_damaged(Replay *replay, Source source, Error *error);

void replayfile_free(Replay *replay);

#endif
