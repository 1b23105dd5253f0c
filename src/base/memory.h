/* Allocation that cannot fail. Every size in the game is bounded, so running out is a crash. */
#ifndef HAIRPIN_BASE_MEMORY_H
#define HAIRPIN_BASE_MEMORY_H

#include <stddef.h>

/* A zeroed array, to be given to free(). */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room in an array for `needed` items, updating its capacity. */
void *memory_reserve(void *items, size_t needed, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));

void *memory_copy(const void *from, size_t size) __attribute__((returns_nonnull));

#define NEW(type, count) ((type *)memory_new((size_t)(count), sizeof(type)))

#endif
