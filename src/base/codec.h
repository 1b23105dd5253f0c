/* One description of a layout that both writes it and reads it, so that the two cannot differ. */
#ifndef HAIRPIN_BASE_CODEC_H
#define HAIRPIN_BASE_CODEC_H

#include "base/pack.h"

/* With `out` it writes, and leaves each value as it is. Without, it reads `in` into them. */
typedef struct {
    Buffer *out;
    Unpacker in;
} Codec;

static inline Codec codec_writer(Buffer *out)
{
    return (Codec){.out = out};
}

static inline Codec codec_reader(const char *bytes, size_t size)
{
    return (Codec){.in = {(const uint8_t *)bytes, (const uint8_t *)bytes + size, false}};
}

/* Whether all was read, with nothing out of range and nothing left over. */
static inline bool codec_done(const Codec *codec)
{
    return unpack_done(&codec->in);
}

/* As a whole number counted from `low`. */
void codec_int(Codec *codec, int *value, int low, int high);

void codec_flag(Codec *codec, bool *value);
void codec_fixed(Codec *codec, uint64_t *value, int bytes);

/* As a signed step from another value. */
void codec_step(Codec *codec, int32_t *value, int32_t from);

/* As a signed number of 4096ths. */
void codec_real(Codec *codec, double *value);

/* What is read has anything unprintable replaced. */
void codec_text(Codec *codec, char *text, size_t size);

#endif
