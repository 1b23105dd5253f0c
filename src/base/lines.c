#include "base/lines.h"

#include <string.h>

#include "base/text.h"

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct {
    const uint8_t *at, *end;
    Encoding encoding;
} Reader;

static Encoding guess_encoding(const uint8_t *bytes, size_t size)
{
    if (size < 2)
        return UTF8;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
        return UTF16_LITTLE;
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0))
        return UTF16_BIG;
    return UTF8;
}

static uint32_t next_unit(Reader *reader)
{
    if (reader->end - reader->at < 2) {
        reader->at = reader->end;
        return TEXT_REPLACEMENT;
    }
    const uint32_t first = *reader->at++;
    const uint32_t second = *reader->at++;
    return reader->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Reader *reader)
{
    enum { HALF_MASK = 0xfc00, HIGH_HALF = 0xd800, LOW_HALF = 0xdc00 };
    const uint32_t unit = next_unit(reader);
    if ((unit & HALF_MASK) != HIGH_HALF)
        return unit;
    Reader ahead = *reader;
    const uint32_t low = next_unit(&ahead);
    if ((low & HALF_MASK) != LOW_HALF)
        return TEXT_REPLACEMENT;
    *reader = ahead;
    return 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
}

static uint32_t from_windows_1252(uint8_t byte)
{
    static const char from_0x80[] = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    uint32_t character = byte;
    const char *at = from_0x80;
    for (int i = 0x80; i <= byte && byte < 0xa0; i++)
        character = text_next(&at);
    return character;
}

/* A byte that is not UTF-8 is read as Windows-1252, which is what older editors save. */
static uint32_t next_utf8(Reader *reader)
{
    if (*reader->at < 0x80)
        return *reader->at++;
    char bytes[TEXT_UTF8_MAX + 1] = "";
    const size_t left = (size_t)(reader->end - reader->at);
    memcpy(bytes, reader->at, left < TEXT_UTF8_MAX ? left : TEXT_UTF8_MAX);
    const char *after = bytes;
    const uint32_t character = text_next(&after);
    if (character == TEXT_REPLACEMENT && strncmp(bytes, "\xef\xbf\xbd", 3) != 0)
        return from_windows_1252(*reader->at++);
    reader->at += after - bytes;
    return character;
}

/* Every line ending comes back as '\n'. */
static uint32_t next_character(Reader *reader)
{
    uint32_t (*const next)(Reader *) = reader->encoding == UTF8 ? next_utf8 : next_utf16;
    const uint32_t character = next(reader);
    if (character != '\r')
        return character;
    Reader ahead = *reader;
    if (ahead.at < ahead.end && next(&ahead) == '\n')
        *reader = ahead;
    return '\n';
}

static bool is_blank(uint32_t character)
{
    enum { DOS_END_OF_FILE = 0x1a, NO_BREAK_SPACE = 0xa0, BYTE_ORDER_MARK = 0xfeff };
    return character == ' ' || character == '\t' || character == '\f' || character == '\v' ||
           character == DOS_END_OF_FILE || character == NO_BREAK_SPACE ||
           character == BYTE_ORDER_MARK || (character >= 0x2000 && character <= 0x200b) ||
           character == 0x202f || character == 0x2060 || character == 0x3000;
}

/* Reads to the end of the line, even of one that is at fault. */
static bool read_line(Reader *reader, char *line, Error *error)
{
    enum { MINUS_SIGN = 0x2212 };
    size_t length = 0;
    bool in_comment = false;
    bool after_blank = false;
    bool ok = true;
    while (reader->at < reader->end) {
        const uint32_t character = next_character(reader);
        if (character == '\n')
            break;
        ok = ok && (character != 0 || FAIL(error, "this is not a text file"));
        if (!ok)
            continue;
        const bool escaped =
            character == '#' && !after_blank && length > 0 && line[length - 1] == '\\';
        length -= escaped;
        in_comment = in_comment || (character == '#' && !escaped);
        if (in_comment || is_blank(character)) {
            after_blank = length > 0;
            continue;
        }
        if (after_blank)
            line[length++] = ' ';
        after_blank = false;
        length += text_encode(character == MINUS_SIGN ? '-' : character, line + length);
        ok = length <= LINES_LENGTH_MAX ||
             FAIL(error, "the line is longer than %d bytes", LINES_LENGTH_MAX);
    }
    line[length] = '\0';
    return ok;
}

bool lines_read_past_faults(Source source, LineHandler *handler, LineFaultHandler *on_fault,
                            void *context, Error *error)
{
    const uint8_t *const bytes = (const uint8_t *)source.bytes;
    Reader reader = {bytes, bytes + source.size, guess_encoding(bytes, source.size)};
    for (int number = 1; reader.at < reader.end; number++) {
        char line[LINES_LENGTH_MAX + TEXT_UTF8_MAX + 2];
        if (read_line(&reader, line, error) &&
            (line[0] == '\0' || handler(context, line, number, error)))
            continue;
        error_locate(error, source.name, number);
        if (on_fault == NULL || !on_fault(context, error))
            return false;
    }
    return true;
}

bool lines_read(Source source, LineHandler *handler, void *context, Error *error)
{
    return lines_read_past_faults(source, handler, NULL, context, error);
}

bool lines_decode(Source source, Buffer *out)
{
    const uint8_t *const bytes = (const uint8_t *)source.bytes;
    Reader reader = {bytes, bytes + source.size, guess_encoding(bytes, source.size)};
    bool crlf = false;
    while (reader.at < reader.end) {
        const uint8_t *const before = reader.at;
        const uint32_t character = next_character(&reader);
        char encoded[TEXT_UTF8_MAX];
        buffer_add(out, encoded, text_encode(character, encoded));
        crlf =
            crlf || (character == '\n' && reader.at - before > (reader.encoding == UTF8 ? 1 : 2));
    }
    return crlf;
}

char *lines_word(char **line, const char *separators)
{
    char *const word = *line + strspn(*line, separators);
    if (*word == '\0')
        return NULL;
    *line = word + strcspn(word, separators);
    if (**line != '\0')
        *(*line)++ = '\0';
    return word;
}
