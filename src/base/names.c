#include "base/names.h"

#include "base/text.h"

int names_index(NameAt *name_at, const char *word)
{
    for (int i = 0; name_at(i) != NULL; i++)
        if (text_same(name_at(i), word))
            return i;
    return -1;
}

int names_find(NameAt *name_at, const char *kind, const char *word, Error *error)
{
    const int index = names_index(name_at, word);
    if (index < 0) {
        error_set(error, "unknown %s '%.60s'; choose from", kind, word);
        for (int i = 0; name_at(i) != NULL; i++)
            error_append(error, "%s %s", i > 0 ? "," : "", name_at(i));
    }
    return index;
}

int names_count(NameAt *name_at)
{
    int count = 0;
    while (name_at(count) != NULL)
        count++;
    return count;
}
