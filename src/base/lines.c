#include "base/lines.h"

#include <string.h>

#include "base/decode.h"
#include "base/text.h"

typedef struct {
    Decoder decoder;
    bool after_return, had_crlf;
    bool in_line; /* the last character read did not end a line */
    bool ended;
} Reader;

/* Every line ending comes back as '\n'. False at the end of the text. */
static bool next_character(Reader *reader, uint32_t *character)
{
    bool more = decode_next(&reader->decoder, character);
    if (more && reader->after_return && *character == '\n') {
        reader->had_crlf = true;
        more = decode_next(&reader->decoder, character);
    }
    reader->after_return = more && *character == '\r';
    if (reader->after_return)
        *character = '\n';
    reader->in_line = more && *character != '\n';
    reader->ended = !more;
    return more;
}

static bool is_blank(uint32_t character)
{
    enum { DOS_END_OF_FILE = 0x1a, NO_BREAK_SPACE = 0xa0, BYTE_ORDER_MARK = 0xfeff };
    return character == ' ' || character == '\t' || character == '\f' || character == '\v' ||
           character == DOS_END_OF_FILE || character == NO_BREAK_SPACE ||
           character == BYTE_ORDER_MARK || (character >= 0x2000 && character <= 0x200b) ||
           character == 0x202f || character == 0x2060 || character == 0x3000;
}

/* Reads a line without its comment, and with single spaces for blanks. It stops at a fault. */
static bool read_line(Reader *reader, char *line, Error *error)
{
    enum { MINUS_SIGN = 0x2212 };
    size_t length = 0;
    bool in_comment = false;
    bool after_blank = false;
    for (uint32_t character = 0; next_character(reader, &character) && character != '\n';) {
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
    Reader reader = {0};
    decode_start(&reader.decoder, source.bytes, source.size);
    bool ok = true;
    for (int number = 1; ok && !reader.ended; number++) {
        char line[LINES_LENGTH_MAX + TEXT_UTF8_MAX + 2];
        const bool sound = read_line(&reader, line, error);
        if (reader.decoder.missing != NULL)
            break;
        if (sound && (line[0] == '\0' || handler(context, line, number, error)))
            continue;
        error_locate(error, source.name, number);
        ok = on_fault != NULL && on_fault(context, error);
        for (uint32_t skipped = 0; ok && reader.in_line;)
            (void)next_character(&reader, &skipped);
    }
    if (decode_finish(&reader.decoder, error))
        return ok;
    error_locate(error, source.name, 0);
    return false;
}

bool lines_read(Source source, LineHandler *handler, void *context, Error *error)
{
    return lines_read_past_faults(source, handler, NULL, context, error);
}

bool lines_decode(Source source, Buffer *out, bool *had_crlf, Error *error)
{
    Reader reader = {0};
    decode_start(&reader.decoder, source.bytes, source.size);
    for (uint32_t character = 0; next_character(&reader, &character);) {
        char encoded[TEXT_UTF8_MAX];
        buffer_add(out, encoded, text_encode(character, encoded));
    }
    if (had_crlf != NULL)
        *had_crlf = reader.had_crlf;
    return decode_finish(&reader.decoder, error);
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
