#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

PRINTF_LIKE(2, 0) static void append(Error *error, const char *format, va_list arguments)
{
    char raw[sizeof error->text];
    (void)vsnprintf(raw, sizeof raw, format, arguments);
    const size_t used = strlen(error->text);
    text_copy_printable(error->text + used, sizeof error->text - used, raw);
}

void error_set(Error *error, const char *format, ...)
{
    error->text[0] = '\0';
    error->usage = error->newer = false;
    va_list arguments;
    va_start(arguments, format);
    append(error, format, arguments);
    va_end(arguments);
}

void error_append(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append(error, format, arguments);
    va_end(arguments);
}

void error_locate(Error *error, const char *file, int line)
{
    const Error cause = *error;
    if (line > 0)
        error_set(error, "%.400s:%d: %s", file, line, cause.text);
    else
        error_set(error, "%.400s: %s", file, cause.text);
    error->newer = cause.newer;
}
