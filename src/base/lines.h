/* The line reader for every text file. It takes UTF-8 or UTF-16, with or without a byte order
 * mark, any line ending and any kind of blank, and drops comments and empty lines. A backslash
 * makes a # plain text. */
#ifndef HAIRPIN_BASE_LINES_H
#define HAIRPIN_BASE_LINES_H

#include <stddef.h>

#include "base/buffer.h"

enum { LINES_LENGTH_MAX = 1000 };

/* A file's contents, and the name that errors give it. */
typedef struct {
    const char *name;
    const char *bytes;
    size_t size;
} Source;

/* Takes one line, trimmed, with single spaces for blanks. It may write to the line. */
typedef bool LineHandler(void *context, char *line, int number, Error *error);

/* Passes each line to the handler until one fails, and then puts the place in the error. */
bool lines_read(Source source, LineHandler *handler, void *context, Error *error);

/* Is told of a faulty line, and returns whether to go on with the next line. */
typedef bool LineFaultHandler(void *context, const Error *error);
bool lines_read_past_faults(Source source, LineHandler *handler, LineFaultHandler *on_fault,
                            void *context, Error *error);

/* Appends the whole file as UTF-8, with a newline for each line ending. `had_crlf` may be NULL.
 * Fails only if the system's iconv lacks the file's encoding. */
bool lines_decode(Source source, Buffer *out, bool *had_crlf, Error *error);

/* Cuts the next word off a line, or returns NULL at its end. */
char *lines_word(char **line, const char *separators);

#endif
