/* Converting a text file's bytes to UTF-8. */
#ifndef HAIRPIN_BASE_DECODE_H
#define HAIRPIN_BASE_DECODE_H

#include "base/buffer.h"

/* Appends the text to `out`, with any byte order mark. The bytes are UTF-16 if they start with its
 * mark or with a zero beside an ASCII character, and otherwise UTF-8, in which a malformed byte is
 * read as Windows-1252. Fails only if the system's iconv lacks an encoding that is needed. */
bool decode_text(const char *bytes, size_t size, Buffer *out, Error *error);

#endif
