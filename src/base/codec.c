#include "base/codec.h"

#include "base/scalar.h"

enum { SIGNED_LIMIT = 1000000000, REAL_PARTS = 4096 };

void codec_int(Codec *codec, int *value, int low, int high)
{
    if (codec->out != NULL)
        pack_whole(codec->out, (uint64_t)(clamp_int(*value, low, high) - low));
    else
        *value = low + unpack_whole(&codec->in, 0, high - low);
}

void codec_flag(Codec *codec, bool *value)
{
    if (codec->out != NULL)
        pack_whole(codec->out, *value);
    else
        *value = unpack_whole(&codec->in, 0, 1) != 0;
}

void codec_fixed(Codec *codec, uint64_t *value, int bytes)
{
    if (codec->out != NULL)
        pack_fixed(codec->out, *value, bytes);
    else
        *value = unpack_fixed(&codec->in, bytes);
}

void codec_step(Codec *codec, int32_t *value, int32_t from)
{
    if (codec->out != NULL)
        pack_signed(codec->out, (int64_t)*value - from);
    else
        *value = unpack_step(&codec->in, from, SIGNED_LIMIT);
}

void codec_real(Codec *codec, double *value)
{
    if (codec->out != NULL)
        pack_signed(codec->out, round_int(clamp(*value * REAL_PARTS, -SIGNED_LIMIT, SIGNED_LIMIT)));
    else
        *value = unpack_step(&codec->in, 0, SIGNED_LIMIT) / (double)REAL_PARTS;
}

void codec_text(Codec *codec, char *text, size_t size)
{
    if (codec->out != NULL)
        pack_text(codec->out, text);
    else
        unpack_text(&codec->in, text, size);
}
