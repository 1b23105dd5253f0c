/* A growing run of bytes. Starts zeroed. */
#ifndef HAIRPIN_BASE_BUFFER_H
#define HAIRPIN_BASE_BUFFER_H

#include <stddef.h>

#include "base/error.h"

typedef struct {
    char *bytes;
    size_t size, capacity;
} Buffer;

/* Makes the buffer longer, and returns the new bytes for the caller to fill in. */
char *buffer_extend(Buffer *buffer, size_t count);

void buffer_add(Buffer *buffer, const char *bytes, size_t count);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Removes bytes from the front. */
void buffer_consume(Buffer *buffer, size_t count);

void buffer_free(Buffer *buffer);

#endif
