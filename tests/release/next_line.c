#include "release/next_line.h"

#include <string.h>

#include "support/scratch.h"

const char *next_line(const char **text)
{
    if (**text == '\0')
        return NULL;
    const int size = (int)strcspn(*text, "\n");
    const char *const line = scratch_format("%.*s", size, *text);
    *text += size + ((*text)[size] == '\n');
    return line;
}
