/* The section of a replay file that holds what rules 2 added: starts, taps of drift and boost, and
 * the drift and height of each pose. hairpin-replay(5) gives the layout. */
#ifndef HAIRPIN_REPLAY_STUNTS_H
#define HAIRPIN_REPLAY_STUNTS_H

#include "base/pack.h"
#include "replay/recording.h"

/* Writes nothing for a recording under rules 1. */
void stunts_write(Buffer *out, const Recording *recording);

/* Adds the section to a recording whose runs have been read whole. */
void stunts_read(Unpacker *in, Recording *recording);

#endif
