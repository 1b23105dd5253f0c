#include "base/decode.h"

#include <iconv.h>
#include <stdint.h>
#include <string.h>

enum { GROWTH_MAX = 3 /* bytes of UTF-8 for one byte of input */ };

/* It is opened at its first use, since opening may load a module from the disk. */
typedef struct {
    const char *encoding;
    bool open;
    iconv_t handle;
} Converter;

/* The input that is left, and the room that is left for the output. */
typedef struct {
    union {
        const char *from;
        char *iconv_from; /* iconv only reads its input, but does not declare it const */
    };
    const char *end;
    char *to;
    size_t room;
} Cursor;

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

/* Converts up to `count` bytes, and stops at the first that is not valid. */
static bool convert(Converter *converter, Cursor *cursor, size_t count, Error *error)
{
    if (!converter->open) {
        converter->handle = iconv_open("UTF-8", converter->encoding);
        converter->open = (intptr_t)converter->handle != -1;
    }
    if (!converter->open)
        return FAIL(error, "this system's iconv cannot read %s", converter->encoding);
    (void)iconv(converter->handle, &cursor->iconv_from, &count, &cursor->to, &cursor->room);
    return true;
}

static void substitute(Cursor *cursor, size_t count, const char *text)
{
    const size_t length = strlen(text);
    memcpy(cursor->to, text, length);
    cursor->from += count;
    cursor->to += length;
    cursor->room -= length;
}

/* Moves past the byte, or the unit of UTF-16, at which the file's own encoding stopped. */
static bool convert_stray(Converter *windows, Cursor *cursor, bool utf16, Error *error)
{
    const char *const stray = cursor->from;
    if (utf16)
        substitute(cursor, cursor->end - stray > 1 ? 2 : 1, "\xef\xbf\xbd");
    else if (!convert(windows, cursor, 1, error))
        return false;
    if (cursor->from == stray)
        substitute(cursor, 1, "?");
    return true;
}

bool decode_text(const char *bytes, size_t size, Buffer *out, Error *error)
{
    if (size == 0)
        return true;
    const char *const utf16 = utf16_encoding(bytes, size);
    Converter own = {.encoding = utf16 != NULL ? utf16 : "UTF-8"};
    Converter windows = {.encoding = "WINDOWS-1252"};
    const size_t room = size * GROWTH_MAX;
    Cursor cursor = {
        .from = bytes, .end = bytes + size, .to = buffer_extend(out, room), .room = room};
    bool ok = true;
    while (ok && cursor.from < cursor.end)
        ok = convert(&own, &cursor, (size_t)(cursor.end - cursor.from), error) &&
             (cursor.from == cursor.end || convert_stray(&windows, &cursor, utf16 != NULL, error));
    out->size -= cursor.room;
    if (own.open)
        (void)iconv_close(own.handle);
    if (windows.open)
        (void)iconv_close(windows.handle);
    return ok;
}
