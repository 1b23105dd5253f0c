#include "boards/seal.h"

#include <string.h>

#include "base/hash.h"
#include "base/version.h"

enum { VERSION_SIZE = 2, CHECKSUM_SIZE = 8 };

Codec seal_begin(const Seal *seal, Buffer *out)
{
    buffer_add_text(out, seal->magic);
    pack_fixed(out, (uint64_t)seal->newest, VERSION_SIZE);
    return codec_writer(out);
}

void seal_end(Buffer *out)
{
    pack_fixed(out, hash_bytes(HASH_START, out->bytes, out->size), CHECKSUM_SIZE);
}

static bool open_body(const Seal *seal, Source source, Codec *body, int *version, Error *error)
{
    const size_t magic = strlen(seal->magic);
    if (source.size < magic + VERSION_SIZE + CHECKSUM_SIZE ||
        memcmp(source.bytes, seal->magic, magic) != 0)
        return FAIL(error, "this is not a hairpin %s", seal->noun);
    const size_t sealed = source.size - CHECKSUM_SIZE;
    Codec checksum = codec_reader(source.bytes + sealed, CHECKSUM_SIZE);
    *body = codec_reader(source.bytes + magic, sealed - magic);
    *version = (int)unpack_fixed(&body->in, VERSION_SIZE);
    return version_check(seal->noun, *version, seal->newest, error) &&
           (unpack_fixed(&checksum.in, CHECKSUM_SIZE) ==
                hash_bytes(HASH_START, source.bytes, sealed) ||
            FAIL(error, "the %s is damaged", seal->noun));
}

bool seal_open(const Seal *seal, Source source, Codec *body, int *version, Error *error)
{
    const bool ok = open_body(seal, source, body, version, error);
    if (!ok)
        error_locate(error, source.name, 0);
    return ok;
}

bool seal_check_read(const Seal *seal, Source source, const Codec *body, Error *error)
{
    return codec_done(body) || FAIL(error, "%s: the %s is damaged", source.name, seal->noun);
}
