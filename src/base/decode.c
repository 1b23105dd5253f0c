#include "base/decode.h"

#include <string.h>

#include "base/text.h"

/* NULL if the bytes are not UTF-16. */
static const char *utf16_encoding(const char *bytes, size_t size)
{
    if (size < 2)
        return NULL;
    if (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] != 0 && bytes[1] == 0))
        return "UTF-16LE";
    if (memcmp(bytes, "\xfe\xff", 2) == 0 || (bytes[0] == 0 && bytes[1] != 0))
        return "UTF-16BE";
    return NULL;
}

void decode_start(Decoder *decoder, const char *bytes, size_t size)
{
    const char *const utf16 = utf16_encoding(bytes, size);
    *decoder = (Decoder){.from = bytes,
                         .left = size,
                         .utf16 = utf16 != NULL,
                         .own.encoding = utf16 != NULL ? utf16 : "UTF-8",
                         .windows.encoding = "WINDOWS-1252"};
}

/* Fills the block from up to `most` bytes of input. False if the first of them is not valid. */
static bool convert(Decoder *decoder, DecodeConverter *converter, size_t most)
{
    if (!converter->open) {
        converter->handle = iconv_open("UTF-8", converter->encoding);
        converter->open = (intptr_t)converter->handle != -1;
    }
    if (!converter->open) {
        decoder->missing = converter->encoding;
        return false;
    }
    const size_t offered = decoder->left < most ? decoder->left : most;
    size_t unread = offered;
    char *to = decoder->block;
    size_t room = sizeof decoder->block - 1;
    (void)iconv(converter->handle, &decoder->iconv_from, &unread, &to, &room);
    *to = '\0';
    decoder->left -= offered - unread;
    decoder->taken = 0;
    decoder->filled = (size_t)(to - decoder->block);
    return decoder->filled > 0;
}

bool decode_next(Decoder *decoder, uint32_t *character)
{
    if (decoder->taken == decoder->filled && decoder->left == 0)
        return false;
    if (decoder->taken < decoder->filled || convert(decoder, &decoder->own, DECODE_BLOCK_SIZE) ||
        (!decoder->utf16 && convert(decoder, &decoder->windows, 1))) {
        const char *at = decoder->block + decoder->taken;
        *character = text_next(&at);
        decoder->taken = (size_t)(at - decoder->block);
    } else {
        const size_t skipped = decoder->utf16 && decoder->left > 1 ? 2 : 1;
        decoder->from += skipped;
        decoder->left -= skipped;
        *character = decoder->utf16 ? TEXT_REPLACEMENT : '?';
    }
    return decoder->missing == NULL;
}

bool decode_finish(Decoder *decoder, Error *error)
{
    if (decoder->own.open)
        (void)iconv_close(decoder->own.handle);
    if (decoder->windows.open)
        (void)iconv_close(decoder->windows.handle);
    return decoder->missing == NULL ||
           FAIL(error, "this system's iconv cannot read %s", decoder->missing);
}
