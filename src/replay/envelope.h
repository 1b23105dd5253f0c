/* What is round every replay: a mark, a format version, the game, and a checksum at the end. */
#ifndef HAIRPIN_REPLAY_ENVELOPE_H
#define HAIRPIN_REPLAY_ENVELOPE_H

#include "base/lines.h"
#include "base/pack.h"

enum { ENVELOPE_VERSION = 1, ENVELOPE_BYTES_MAX = 96 << 20 };

typedef enum { GAME_RACE, GAME_GOLF, GAME_COUNT } Game;

/* How much of a file is believed. Past a wrong checksum, the damage can be looked for. */
typedef enum { TRUST_CHECKSUM, TRUST_ANYTHING } Trust;

/* `out` starts empty. */
void envelope_begin(Buffer *out, Game game, int rules, int64_t date);
void envelope_end(Buffer *out);

typedef struct {
    Unpacker body;
    int rules;
    int64_t date; /* seconds since 1970 */
} Envelope;

/* Fails for a replay of another game. */
bool envelope_open(Envelope *envelope, Source source, Game game, Trust trust, Error *error);

/* The game that a file says it is of; a race if it does not say. */
Game envelope_game(Source source);

#endif
