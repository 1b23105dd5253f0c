/* What every binary file of the leaderboards has round its body: a name and a version before it,
 * and a checksum after. */
#ifndef HAIRPIN_BOARDS_SEAL_H
#define HAIRPIN_BOARDS_SEAL_H

#include "base/codec.h"
#include "base/lines.h"

enum { SEAL_DATE_SIZE = 5 /* bytes, for seconds since 1970 */ };

typedef struct {
    const char *magic;
    const char *noun; /* for errors */
    int newest;
} Seal;

/* Starts a file in an empty buffer. Its body is written through the codec. */
Codec seal_begin(const Seal *seal, Buffer *out);
void seal_end(Buffer *out);

/* Checks a file, and gives its version and a reader of its body. Errors name the file. */
bool seal_open(const Seal *seal, Source source, Codec *body, int *version, Error *error);

/* Fails unless the body was read to its end, with no value at fault. */
bool seal_check_read(const Seal *seal, Source source, const Codec *body, Error *error);

#endif
