#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Aborting, unlike exiting, runs the handler that restores the terminal. */
static void *checked(void *block)
{
    if (block == NULL) {
        (void)fputs("hairpin: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count > 0 ? count : 1, size));
}

void *memory_reserve(void *items, size_t needed, size_t *capacity, size_t size)
{
    if (items != NULL && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 16;
    return checked(realloc(items, *capacity * size));
}

void *memory_copy(const void *from, size_t size)
{
    return memcpy(memory_new(size, 1), from, size);
}
