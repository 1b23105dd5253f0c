/* The section of a replay that holds the scores of a format that has them, and who went out. */
#ifndef HAIRPIN_REPLAY_SCORES_H
#define HAIRPIN_REPLAY_SCORES_H

#include "base/pack.h"
#include "replay/recording.h"

/* Writes nothing for a format without a score. */
void scores_write(Buffer *out, const Recording *recording);

/* The recording's runs must have been read. */
void scores_read(Unpacker *in, Recording *recording);

#endif
