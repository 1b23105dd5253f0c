#include "base/text.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/scalar.h"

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

/* Unicode's printable White_Space and Default_Ignorable_Code_Point, and the symbols that are drawn
 * empty: the braille blank, the annotation and object marks, and the null notehead. */
static bool is_invisible(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0x20, 0x20},       {0xa0, 0xa0},       {0xad, 0xad},       {0x34f, 0x34f},
        {0x61c, 0x61c},     {0x115f, 0x1160},   {0x1680, 0x1680},   {0x17b4, 0x17b5},
        {0x180b, 0x180f},   {0x2000, 0x200f},   {0x202f, 0x202f},   {0x205f, 0x2065},
        {0x206a, 0x206f},   {0x2800, 0x2800},   {0x3000, 0x3000},   {0x3164, 0x3164},
        {0xfe00, 0xfe0f},   {0xfeff, 0xfeff},   {0xffa0, 0xffa0},   {0xfff0, 0xfffc},
        {0x1bca0, 0x1bca3}, {0x1d159, 0x1d159}, {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff},
    };
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
}

/* Asks a UTF-8 locale for the width, whatever the program's locale. A system with no such locale
 * shows combining marks as '?', so there they have a width. */
static bool has_no_width(uint32_t character)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8"};
    locale_t utf8 = (locale_t)0;
    for (int i = 0; i < COUNT_OF(names) && utf8 == (locale_t)0; i++)
        utf8 = newlocale(LC_CTYPE_MASK, names[i], (locale_t)0);
    if (utf8 == (locale_t)0)
        return false;
    locale_t before = uselocale(utf8);
    const int width = wcwidth((wchar_t)character);
    (void)uselocale(before);
    freelocale(utf8);
    return width == 0;
}

static bool is_blank(uint32_t character)
{
    return is_invisible(character) ||
           (character >= 0x80 && text_is_printable(character) && has_no_width(character));
}

const char *text_skip_blanks(const char *text)
{
    for (const char *next = text; *next != '\0' && is_blank(text_next(&next));)
        text = next;
    return text;
}

char text_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

char text_upper(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

const char *text_plural(int count)
{
    return count == 1 ? "" : "s";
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

const char *text_file_name(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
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
