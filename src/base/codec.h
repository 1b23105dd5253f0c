/* Lets one function both write and read a binary layout, so that the two cannot differ. */
#ifndef HAIRPIN_BASE_CODEC_H
#define HAIRPIN_BASE_CODEC_H

#include "base/pack.h"

/* If `out` is set, a codec writes values and leaves them unchanged. Otherwise it reads them from
 * `in`. */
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
    return (Codec){.in = unpack_start(bytes, size)};
}

/* Whether all the input was read, with no value out of range. */
static inline bool codec_done(const Codec *codec)
{
    return unpack_done(&codec->in);
}

/* Codes an int as a whole number counted from `low`. */
void codec_int(Codec *codec, int *value, int low, int high);

void codec_flag(Codec *codec, bool *value);
void codec_fixed(Codec *codec, uint64_t *value, int bytes);

/* Codes a value as its signed difference from `from`. */
void codec_step(Codec *codec, int32_t *value, int32_t from);

/* Codes a double as a signed number of 4096ths. */
void codec_real(Codec *codec, double *value);

/* Codes a string. Reading replaces any unprintable character. */
void codec_text(Codec *codec, char *text, size_t size);

#endif
