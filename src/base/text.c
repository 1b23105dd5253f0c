#include "base/text.h"

#include <string.h>

int text_sequence_length(uint8_t first)
{
    if (first < 0xc2 || first > 0xf4)
        return 1;
    if (first < 0xe0)
        return 2;
    return first < 0xf0 ? 3 : 4;
}

uint32_t text_next(const char **text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t first = (uint8_t) * (*text)++;
    const int length = text_sequence_length(first);
    if (length == 1)
        return first < 0x80 ? first : TEXT_REPLACEMENT;
    uint32_t character = first & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        const uint8_t next = (uint8_t) * *text;
        if ((next & 0xc0) != 0x80)
            return TEXT_REPLACEMENT;
        character = character << 6 | (next & 0x3fU);
        ++*text;
    }
    const bool surrogate = character >= 0xd800 && character < 0xe000;
    return character < least[length] || character > 0x10ffff || surrogate ? TEXT_REPLACEMENT
                                                                          : character;
}

size_t text_encode(uint32_t character, char out[TEXT_UTF8_MAX])
{
    if (character < 0x80) {
        out[0] = (char)character;
        return 1;
    }
    const size_t length = 2U + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    out[0] = (char)((0xf00U >> length) | character);
    return length;
}

bool text_is_printable(uint32_t character)
{
    const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    const bool layout = (character >= 0x2028 && character <= 0x202e) ||
                        (character >= 0x2066 && character <= 0x2069);
    return !control && !layout && character != TEXT_REPLACEMENT;
}

void text_copy_printable(char *to, size_t size, const char *from)
{
    size_t used = 0;
    while (*from != '\0') {
        const uint32_t character = text_next(&from);
        char bytes[TEXT_UTF8_MAX];
        const size_t length = text_encode(text_is_printable(character) ? character : '?', bytes);
        if (used + length >= size)
            break;
        memcpy(to + used, bytes, length);
        used += length;
    }
    to[used] = '\0';
}

char text_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

void text_simplify(char *to, size_t size, const char *from)
{
    size_t used = 0;
    for (; *from != '\0' && used + 1 < size; from++) {
        const char letter = text_lower(*from);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            to[used++] = letter;
    }
    to[used] = '\0';
}

bool text_starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_same(const char *a, const char *b)
{
    for (; text_lower(*a) == text_lower(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}
