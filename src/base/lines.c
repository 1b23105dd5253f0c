#include "base/lines.h"

#include <string.h>

#include "base/decode.h"
#include "base/text.h"

static bool is_blank(uint32_t character)
{
    enum { DOS_END_OF_FILE = 0x1a, NO_BREAK_SPACE = 0xa0, BYTE_ORDER_MARK = 0xfeff };
    return character == ' ' || character == '\t' || character == '\f' || character == '\v' ||
           character == DOS_END_OF_FILE || character == NO_BREAK_SPACE ||
           character == BYTE_ORDER_MARK || (character >= 0x2000 && character <= 0x200b) ||
           character == 0x202f || character == 0x2060 || character == 0x3000;
}

/* Copies the text up to `end` into `line`, without its comment and with single spaces for blanks.
 */
static bool clean_line(const char *text, const char *end, char *line, Error *error)
{
    enum { MINUS_SIGN = 0x2212 };
    size_t length = 0;
    bool in_comment = false;
    bool after_blank = false;
    while (text < end) {
        const uint32_t character = text_next(&text);
        if (character == 0)
            return FAIL(error, "this is not a text file");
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
        if (length > LINES_LENGTH_MAX)
            return FAIL(error, "the line is longer than %d bytes", LINES_LENGTH_MAX);
    }
    line[length] = '\0';
    return true;
}

bool lines_read_past_faults(Source source, LineHandler *handler, LineFaultHandler *on_fault,
                            void *context, Error *error)
{
    Buffer text = {0};
    bool ok = lines_decode(source, &text, NULL, error);
    if (!ok)
        error_locate(error, source.name, 0);
    buffer_add_text(&text, "\n");
    const char *at = text.bytes;
    const char *const end = text.bytes + text.size;
    for (int number = 1; ok && at < end; number++) {
        const char *const newline = memchr(at, '\n', (size_t)(end - at));
        char line[LINES_LENGTH_MAX + TEXT_UTF8_MAX + 2];
        if (!clean_line(at, newline, line, error) ||
            (line[0] != '\0' && !handler(context, line, number, error))) {
            error_locate(error, source.name, number);
            ok = on_fault != NULL && on_fault(context, error);
        }
        at = newline + 1;
    }
    buffer_free(&text);
    return ok;
}

bool lines_read(Source source, LineHandler *handler, void *context, Error *error)
{
    return lines_read_past_faults(source, handler, NULL, context, error);
}

bool lines_decode(Source source, Buffer *out, bool *had_crlf, Error *error)
{
    size_t kept = out->size;
    if (!decode_text(source.bytes, source.size, out, error))
        return false;
    bool after_return = false;
    for (size_t i = kept; i < out->size; i++) {
        const char byte = out->bytes[i];
        if (!after_return || byte != '\n')
            out->bytes[kept++] = (char)(byte == '\r' ? '\n' : byte);
        else if (had_crlf != NULL)
            *had_crlf = true;
        after_return = byte == '\r';
    }
    out->size = kept;
    return true;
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
