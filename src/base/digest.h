/* SHA-256 (FIPS 180-4), for identities that nobody must be able to forge. */
#ifndef HAIRPIN_BASE_DIGEST_H
#define HAIRPIN_BASE_DIGEST_H

#include <stddef.h>

enum { DIGEST_DIGITS = 64 };

typedef struct {
    char text[DIGEST_DIGITS + 1]; /* in lower-case hexadecimal */
} Digest;

Digest digest_of(const char *bytes, size_t size);

#endif
