/* Looking a word up among the names of a table's rows. */
#ifndef HAIRPIN_BASE_NAMES_H
#define HAIRPIN_BASE_NAMES_H

#include "base/error.h"

/* The name of a row, or NULL past the last. */
typedef const char *NameAt(int index);

/* The row with this name in any letter case, or -1. */
int names_index(NameAt *name_at, const char *word);

/* As names_index, but a miss also sets "unknown KIND 'word'" and lists the valid names. */
int names_find(NameAt *name_at, const char *kind, const char *word, Error *error);

int names_count(NameAt *name_at);

#endif
