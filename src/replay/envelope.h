/* What the replays of both games share: the header before the game's own body, the tagged sections
 * after it, and the checksum at the end. hairpin-replay(5) gives the layout. */
#ifndef HAIRPIN_REPLAY_ENVELOPE_H
#define HAIRPIN_REPLAY_ENVELOPE_H

#include "base/lines.h"
#include "base/pack.h"

/* ENVELOPE_VERSION is the newest format. A new kind of data needs a section, not a new format. */
enum { ENVELOPE_VERSION = 2, ENVELOPE_BYTES_MAX = 96 << 20 };

/* Replay files hold these numbers. */
typedef enum { GAME_RACE = 0, GAME_GOLF = 1, GAME_COUNT } Game;

/* Each has a row in envelope.c, with the tag by which files name it. */
typedef enum {
    SECTION_VEHICLES,
    SECTION_RACE_FORMAT,
    SECTION_STUNTS,
    SECTION_SCORES,
    SECTION_REVERSED,
    SECTION_ITEMS,
    SECTION_COUNT
} ReplaySection;

/* TRUST_ANYTHING reads on past a wrong checksum, so that the damage can be located. */
typedef enum { TRUST_CHECKSUM, TRUST_ANYTHING } Trust;

/* A replay to be written. */
typedef struct {
    Game game;
    int rules;
    int64_t date; /* seconds since 1970 */
    Buffer body;
    Buffer sections[SECTION_COUNT]; /* an empty one is left out of the file */
} EnvelopeDraft;

/* Writes a whole file into the empty buffer `out`, and frees the draft's buffers. A replay with no
 * sections is written in format 1, which every hairpin reads. */
void envelope_write(Buffer *out, EnvelopeDraft *draft);

/* A replay being read. Its unpackers point into the source. */
typedef struct {
    int version; /* of the file's format */
    int rules;
    int64_t date; /* seconds since 1970 */
    Unpacker body;
    bool has[SECTION_COUNT];
    Unpacker sections[SECTION_COUNT];
} Envelope;

/* Fails for a replay of another game. An unknown section is skipped if the file marks it optional;
 * if it is required, this fails and sets `error->newer`. */
bool envelope_open(Envelope *envelope, Source source, Game game, Trust trust, Error *error);

/* Fails unless the body and each known section were read to their ends with no value at fault. */
bool envelope_check_read(const Envelope *envelope, Error *error);

/* The game that a file's header names, or GAME_RACE if it names none. */
Game envelope_game(Source source);

#endif
