#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

char *buffer_extend(Buffer *buffer, size_t count)
{
    buffer->bytes = memory_reserve(buffer->bytes, buffer->size + count, &buffer->capacity, 1);
    buffer->size += count;
    return buffer->bytes + buffer->size - count;
}

void buffer_add(Buffer *buffer, const char *bytes, size_t count)
{
    if (count > 0)
        memcpy(buffer_extend(buffer, count), bytes, count);
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0)
        return;
    va_start(arguments, format);
    (void)vsnprintf(buffer_extend(buffer, (size_t)length + 1), (size_t)length + 1, format,
                    arguments);
    va_end(arguments);
    buffer->size--;
}

void buffer_consume(Buffer *buffer, size_t count)
{
    buffer->size -= count;
    if (buffer->size > 0)
        memmove(buffer->bytes, buffer->bytes + count, buffer->size);
}

void buffer_free(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
