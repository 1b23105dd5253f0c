/* How the protocol names a track or a cup, and which tracks a room can race. */
#ifndef HAIRPIN_NET_VOTE_H
#define HAIRPIN_NET_VOTE_H

#include "base/codec.h"
#include "base/lines.h"
#include "track/track.h"

enum {
    VOTE_TEXT_MAX = 48 << 10, /* bytes of a track's file */
    VOTE_LAP_MAX = 10000,     /* metres */
    VOTE_NAME_SIZE = 32,
};

/* Messages hold these numbers. */
typedef enum {
    VOTE_ANY = 0,
    VOTE_BUILTIN = 1,
    VOTE_DAILY = 2,
    VOTE_FILE = 3, /* the host's track, or a player's */
    VOTE_CUP = 4,
} VoteKind;

typedef struct {
    VoteKind kind;
    int number; /* the index of a built-in track or cup, the day, or a hash of the file's text */
} Vote;

typedef struct {
    char text[VOTE_NAME_SIZE];
} VoteName;

static inline bool vote_same(Vote a, Vote b)
{
    return a.kind == b.kind && a.number == b.number;
}

static inline Source vote_text(const Buffer *text)
{
    return (Source){"the track", text->bytes, text->size};
}

Vote vote_for_file(Source text);

/* What a vote is shown as. It is empty for VOTE_ANY, and for a file, whose name only its text
 * holds. */
VoteName vote_name(Vote vote, int today);

void vote_code(Codec *codec, Vote *vote);

/* Writes a track's text, or reads one, which then points into the input. */
void vote_code_text(Codec *codec, Source *text);

/* Lays out the track of a vote that is for one track. `text` is used only for a file, which fails
 * if it is past the limits or is an air course. On failure the track is zeroed. */
bool vote_read_track(Track *track, Vote vote, Source text, Error *error);

/* Whether a room can race a file: it must read, and the autopilot must get round it. That can take
 * a large part of a second. */
bool vote_check_file(Source text, VoteName *name, Error *error);

#endif
