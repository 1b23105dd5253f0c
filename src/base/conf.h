/* Files of "NAME = VALUE" lines, which people may edit. In a name, case does not matter, and an
 * underscore is a hyphen. */
#ifndef HAIRPIN_BASE_CONF_H
#define HAIRPIN_BASE_CONF_H

#include "base/buffer.h"
#include "base/lines.h"

typedef struct {
    char *name; /* in lower case; empty if the line starts with something else */
    char *value;
} ConfLine;

/* Splits a line from lines_read. A colon or a blank will do for the equals sign. */
ConfLine conf_split(char *line);

bool conf_is_quoted(const char *value);

/* Takes a pair of quotes from round a value, if it has them. */
char *conf_unquote(char *value);

/* Copies a text file with one change. Every other line and every comment is kept, and so is the
 * kind of line ending. The copy is in UTF-8. It fails as lines_decode does. */
typedef bool ConfEdit(Source source, const char *name, const char *value, Buffer *out,
                      Error *error);

/* Gives a name a new value, in place of its old lines or else at the end. */
ConfEdit conf_set;
/* For a name that may have many lines: adds one with this value, or takes out those that have it.
 */
ConfEdit conf_add, conf_remove;

#endif
