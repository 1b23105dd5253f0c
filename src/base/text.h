/* UTF-8 text that does not depend on the locale. */
#ifndef HAIRPIN_BASE_TEXT_H
#define HAIRPIN_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TEXT_REPLACEMENT = 0xfffd, TEXT_UTF8_MAX = 4 };

/* Reads one character and moves past it. A malformed byte gives TEXT_REPLACEMENT. */
uint32_t text_next(const char **text);

/* How many bytes the character that starts with this byte has. */
int text_sequence_length(uint8_t first);

/* Writes one character, unterminated, and returns its length. */
size_t text_encode(uint32_t character, char out[TEXT_UTF8_MAX]);

/* False for controls and for marks that reorder or break lines. */
bool text_is_printable(uint32_t character);

/* Copies whole characters while they fit, with '?' for each that is not printable. */
void text_copy_printable(char *to, size_t size, const char *from);

/* Moves past what shows as nothing: spaces, invisible characters, and marks with no letter under
 * them. A character that is not printable stops it, since that is shown as '?'. */
const char *text_skip_blanks(const char *text);

/* Each converts the case of an ASCII letter, and leaves any other byte alone. */
char text_lower(char letter);
char text_upper(char letter);

/* What a noun ends in after this number: "s", or nothing. */
const char *text_plural(int count);

/* Copies only the ASCII letters, in lower case, and the digits. */
void text_simplify(char *to, size_t size, const char *from);

/* What follows the last slash of a path, or all of it if it has none. */
const char *text_file_name(const char *path);

bool text_starts(const char *text, const char *start);

/* Compares, ignoring the case of ASCII letters. */
bool text_same(const char *a, const char *b);

#endif
