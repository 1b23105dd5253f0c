#include "base/pack.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { MORE = 0x80, WHOLE_BITS_MAX = 35 };

void pack_fixed(Buffer *out, uint64_t value, int bytes)
{
    uint8_t *const to = (uint8_t *)buffer_extend(out, (size_t)bytes);
    for (int i = 0; i < bytes; i++)
        to[i] = (uint8_t)(value >> 8 * i);
}

void pack_whole(Buffer *out, uint64_t value)
{
    for (; value >= MORE; value >>= 7)
        pack_fixed(out, value | MORE, 1);
    pack_fixed(out, value, 1);
}

void pack_signed(Buffer *out, int64_t value)
{
    pack_whole(out, (uint64_t)(value < 0 ? -2 * value - 1 : 2 * value));
}

void pack_bytes(Buffer *out, const char *bytes, size_t size)
{
    pack_whole(out, size);
    buffer_add(out, bytes, size);
}

void pack_text(Buffer *out, const char *text)
{
    pack_bytes(out, text, strlen(text));
}

bool unpack_has(Unpacker *in, size_t bytes)
{
    in->failed = in->failed || (size_t)(in->end - in->at) < bytes;
    return !in->failed;
}

uint64_t unpack_fixed(Unpacker *in, int bytes)
{
    uint64_t value = 0;
    if (unpack_has(in, (size_t)bytes))
        for (int i = 0; i < bytes; i++)
            value |= (uint64_t)*in->at++ << 8 * i;
    return value;
}

static int64_t take_whole(Unpacker *in)
{
    int64_t value = 0;
    for (int shift = 0; shift < WHOLE_BITS_MAX; shift += 7) {
        const int64_t byte = (int64_t)unpack_fixed(in, 1);
        value |= byte % MORE << shift;
        if (byte < MORE)
            return value;
    }
    in->failed = true;
    return 0;
}

int unpack_whole(Unpacker *in, int low, int high)
{
    const int64_t value = take_whole(in);
    in->failed = in->failed || value < low || value > high;
    return in->failed ? low : (int)value;
}

int32_t unpack_step(Unpacker *in, int32_t from, int32_t limit)
{
    const int64_t folded = take_whole(in);
    const int64_t value = from + (folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2);
    in->failed = in->failed || value < -limit || value > limit;
    return in->failed ? 0 : (int32_t)value;
}

const char *unpack_bytes(Unpacker *in, size_t *size)
{
    const size_t claimed = (size_t)unpack_whole(in, 0, INT32_MAX);
    const char *const bytes = (const char *)in->at;
    *size = unpack_has(in, claimed) ? claimed : 0;
    in->at += *size;
    return bytes;
}

void unpack_text(Unpacker *in, char *to, size_t size)
{
    size_t length = 0;
    const char *const bytes = unpack_bytes(in, &length);
    in->failed = in->failed || length >= size;
    char *const raw = NEW(char, size);
    if (!in->failed)
        memcpy(raw, bytes, length);
    text_copy_printable(to, size, raw);
    free(raw);
}
