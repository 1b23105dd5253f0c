/* Numbers and texts as bytes, in one order on every machine: least significant first. */
#ifndef HAIRPIN_BASE_PACK_H
#define HAIRPIN_BASE_PACK_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

void pack_fixed(Buffer *out, uint64_t value, int bytes);

/* Writes a whole number seven bits to a byte, with the top bit set on all but the last byte. */
void pack_whole(Buffer *out, uint64_t value);

/* Writes a signed number as a whole number: 0, -1, 1, -2 become 0, 1, 2, 3. */
void pack_signed(Buffer *out, int64_t value);

/* The size as a whole number, then the bytes. */
void pack_bytes(Buffer *out, const char *bytes, size_t size);
void pack_text(Buffer *out, const char *text);

/* A read past the end or out of range sets `failed`, and every later read gives its least value. */
typedef struct {
    const uint8_t *at, *end;
    bool failed;
} Unpacker;

static inline Unpacker unpack_start(const char *bytes, size_t size)
{
    return (Unpacker){(const uint8_t *)bytes, (const uint8_t *)bytes + size, false};
}

/* Whether all the input was read, with no value out of range. */
static inline bool unpack_done(const Unpacker *in)
{
    return !in->failed && in->at == in->end;
}

uint64_t unpack_fixed(Unpacker *in, int bytes);
int unpack_whole(Unpacker *in, int low, int high);

/* Reads a signed difference and adds it to `from`. The sum must be within `limit` of zero. */
int32_t unpack_step(Unpacker *in, int32_t from, int32_t limit);

/* Reads what pack_bytes wrote. The result points into the input. */
const char *unpack_bytes(Unpacker *in, size_t *size);

/* Reads a string, replacing any unprintable character. A string that does not fit fails. */
void unpack_text(Unpacker *in, char *to, size_t size);

/* Fails unless this many bytes are left. Call it before allocating for a count from the input. */
bool unpack_has(Unpacker *in, size_t bytes);

#endif
