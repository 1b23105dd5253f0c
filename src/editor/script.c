#include "editor/script.h"

#include <string.h>

#include "base/decode.h"
#include "base/memory.h"
#include "base/text.h"

static const char MINUS_SIGN[] = "\xe2\x88\x92";
enum { MINUS_SIGN_SIZE = sizeof MINUS_SIGN - 1 };

static void add_unit(Buffer *file, uint32_t unit, ScriptEncoding encoding)
{
    char *const bytes = buffer_extend(file, 2);
    bytes[encoding == SCRIPT_UTF16BE] = (char)(unit & 0xff);
    bytes[encoding != SCRIPT_UTF16BE] = (char)(unit >> 8);
}

void script_encode(const Buffer *text, ScriptEncoding encoding, Buffer *file)
{
    enum { FIRST_PAIR = 0x10000, HIGH_HALF = 0xd800, LOW_HALF = 0xdc00, HALF_BITS = 10 };
    if (encoding == SCRIPT_BYTES) {
        buffer_add(file, text->bytes, text->size);
        return;
    }
    Decoder decoder;
    decode_start(&decoder, text->bytes, text->size);
    for (uint32_t character = 0; decode_next(&decoder, &character);) {
        const bool paired = character >= FIRST_PAIR;
        if (paired)
            add_unit(file, HIGH_HALF + ((character - FIRST_PAIR) >> HALF_BITS), encoding);
        add_unit(file, paired ? LOW_HALF + character % (1U << HALF_BITS) : character, encoding);
    }
    (void)decode_finish(&decoder, &(Error){0});
}

bool script_decode(Source file, Buffer *text, ScriptEncoding *encoding, Error *error)
{
    Decoder decoder;
    decode_start(&decoder, file.bytes, file.size);
    *encoding = strcmp(decoder.own.encoding, "UTF-16BE") == 0 ? SCRIPT_UTF16BE
                : decoder.utf16                               ? SCRIPT_UTF16LE
                                                              : SCRIPT_BYTES;
    if (!decoder.utf16) {
        buffer_add(text, file.bytes, file.size);
        return true;
    }
    for (uint32_t character = 0; decode_next(&decoder, &character);) {
        char bytes[TEXT_UTF8_MAX];
        buffer_add(text, bytes, text_encode(character, bytes));
    }
    Buffer again = {0};
    script_encode(text, *encoding, &again);
    const bool same = again.size == file.size && again.size > 0 &&
                      memcmp(again.bytes, file.bytes, file.size) == 0;
    buffer_free(&again);
    return decode_finish(&decoder, error) &&
           (same ||
            FAIL(error, "%s: this is not a text file, or its UTF-16 is damaged", file.name));
}

static bool is_break(char byte)
{
    return byte == '\n' || byte == '\r';
}

Script script_split(const Buffer *text)
{
    Script script = {.ending = "\n"};
    size_t capacity = 0;
    for (size_t start = 0, end = 0; start < text->size; start = end) {
        while (end < text->size && !is_break(text->bytes[end]))
            end++;
        ScriptLine line = {text->bytes + start, end - start, end < text->size};
        line.ending += end + 1 < text->size && memcmp(text->bytes + end, "\r\n", 2) == 0;
        if (start == 0 && line.ending > 0 && text->bytes[end] == '\r')
            script.ending = line.ending == 2 ? "\r\n" : "\r";
        end += line.ending;
        script.lines =
            memory_reserve(script.lines, (size_t)script.count + 2, &capacity, sizeof line);
        script.lines[++script.count] = line;
    }
    return script;
}

static bool is_minus_sign(const ScriptLine *line, size_t at)
{
    return at + MINUS_SIGN_SIZE <= line->size &&
           memcmp(line->text + at, MINUS_SIGN, MINUS_SIGN_SIZE) == 0;
}

/* The bytes of the character at a place if it is part of a word, or else 0. Among keywords and
 * numbers, all that is not ASCII is a kind of blank, but for the minus sign. */
static size_t word_bytes(const ScriptLine *line, size_t at, const char *separators)
{
    const unsigned char byte = (unsigned char)line->text[at];
    if (is_minus_sign(line, at))
        return MINUS_SIGN_SIZE;
    return byte > ' ' && byte < 0x80 && strchr(separators, byte) == NULL;
}

Words script_words(const ScriptLine *line)
{
    Words words = {.line = line};
    while (words.comment < line->size &&
           (line->text[words.comment] != '#' ||
            (words.comment > 0 && line->text[words.comment - 1] == '\\')))
        words.comment++;
    for (size_t at = 0; at < words.comment && words.count < SCRIPT_WORDS_MAX;) {
        const size_t start = at;
        if (word_bytes(line, at, words.count <= 1 ? ";:=," : ";") == 0) {
            at++;
            continue;
        }
        const char *const separators = words.count == 0 ? ";:=," : ";";
        while (at < words.comment && word_bytes(line, at, separators) > 0)
            at += word_bytes(line, at, separators);
        words.starts[words.count] = start;
        words.ends[words.count] = at - (line->text[at - 1] == ',');
        words.count += words.ends[words.count] > start;
    }
    return words;
}

Word script_word(const Words *words, int index)
{
    Word word = {""};
    if (index >= words->count)
        return word;
    size_t size = 0;
    for (size_t at = words->starts[index]; at < words->ends[index] && size + 1 < sizeof word.text;
         size++) {
        const bool minus = is_minus_sign(words->line, at);
        word.text[size] = (char)(minus ? '-' : words->line->text[at]);
        at += minus ? MINUS_SIGN_SIZE : 1;
    }
    return word;
}

/* The line before may have been the file's last, with no ending. */
static void begin_line(const Script *script, Buffer *out)
{
    if (out->size > 0 && !is_break(out->bytes[out->size - 1]))
        buffer_add_text(out, script->ending);
}

static void add_rest(Buffer *out, const ScriptLine *line, size_t from)
{
    buffer_add(out, line->text + from, line->size + line->ending - from);
}

void script_keep(const Script *script, Buffer *out, const ScriptLine *line)
{
    begin_line(script, out);
    add_rest(out, line, 0);
}

void script_drop(const Script *script, Buffer *out, const Words *words)
{
    if (words->comment == words->line->size)
        return;
    begin_line(script, out);
    add_rest(out, words->line, words->comment);
}

void script_comment_out(const Script *script, Buffer *out, const ScriptLine *line)
{
    begin_line(script, out);
    buffer_add_text(out, "# ");
    add_rest(out, line, 0);
}

static bool is_lined_up(const Words *words)
{
    for (int i = 1; i < words->count; i++)
        if (memcmp(words->line->text + words->starts[i] - 2, "  ", 2) == 0)
            return true;
    return false;
}

/* Writes a word, and what separates it from the one before. */
static void replace_word(Buffer *out, const Words *old, int index, const char *word)
{
    const char *const text = old->line->text;
    const size_t from = old->ends[index - 1];
    size_t spaces = 0;
    while (old->starts[index] - spaces > from && text[old->starts[index] - spaces - 1] == ' ')
        spaces++;
    buffer_add(out, text + from, old->starts[index] - spaces - from);
    const size_t columns = old->ends[index] - old->starts[index] + spaces;
    if (spaces > 0 && is_lined_up(old))
        buffer_format(out, " %*s", (int)columns - 1, word);
    else
        buffer_format(out, "%*s%s", (int)spaces, "", word);
}

void script_put(const Script *script, Buffer *out, const Words *old, const Word words[], int count)
{
    begin_line(script, out);
    if (old != NULL)
        buffer_add(out, old->line->text, old->ends[0]);
    else
        buffer_add_text(out, words[0].text);
    for (int i = 1; i < count; i++) {
        if (old == NULL || i >= old->count)
            buffer_format(out, " %s", words[i].text);
        else if (words[i].text[0] != '\0')
            replace_word(out, old, i, words[i].text);
        else
            buffer_add(out, old->line->text + old->ends[i - 1], old->ends[i] - old->ends[i - 1]);
    }
    if (old != NULL)
        add_rest(out, old->line, old->ends[old->count - 1]);
    else
        buffer_add_text(out, script->ending);
}

void script_put_text(const Script *script, Buffer *out, const Words *old, const char *keyword,
                     const Buffer *text)
{
    begin_line(script, out);
    if (old == NULL) {
        buffer_format(out, "%s %.*s%s", keyword, (int)text->size, text->bytes, script->ending);
        return;
    }
    size_t rest = old->comment;
    while (old->line->text[rest - 1] == ' ' || old->line->text[rest - 1] == '\t')
        rest--;
    buffer_add(out, old->line->text, old->ends[0]);
    buffer_format(out, " %.*s", (int)text->size, text->bytes);
    if (rest == old->comment && rest < old->line->size)
        buffer_add_text(out, " ");
    add_rest(out, old->line, rest);
}
