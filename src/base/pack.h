/* Numbers and texts as bytes, in one order on every machine: least significant first. */
#ifndef HAIRPIN_BASE_PACK_H
#define HAIRPIN_BASE_PACK_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

void pack_fixed(Buffer *out, uint64_t value, int bytes);

/* Seven bits to a byte, with the top bit set on all but the last. */
void pack_whole(Buffer *out, uint64_t value);

/* As a whole number: 0, -1, 1, -2 become 0, 1, 2, 3. */
void pack_signed(Buffer *out, int64_t value);

/* The size as a whole number, then the bytes. */
void pack_bytes(Buffer *out, const char *bytes, size_t size);

/* A read past the end or out of range sets `failed`, and from then on all give the least value. */
typedef struct {
    const uint8_t *at, *end;
    bool failed;
} Unpacker;

/* Whether all the input was read, with no value out of range. */
static inline bool unpack_done(const Unpacker *in)
{
    return !in->failed && in->at == in->end;
}

uint64_t unpack_fixed(Unpacker *in, int bytes);
int unpack_whole(Unpacker *in, int low, int high);

/* A signed step from a value, which must end within `limit` of zero. */
int32_t unpack_step(Unpacker *in, int32_t from, int32_t limit);

/* Points into the input. */
const char *unpack_bytes(Unpacker *in, size_t *size);

/* With anything unprintable replaced. One that does not fit fails. */
void unpack_text(Unpacker *in, char *to, size_t size);

/* Fails unless so many bytes are left, so that a count can be trusted with memory. */
bool unpack_has(Unpacker *in, size_t bytes);

#endif
