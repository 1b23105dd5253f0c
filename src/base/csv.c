#include "base/csv.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

CsvField csv_text(const char *text)
{
    char clean[CSV_FIELD_SIZE / 2 - 2];
    text_copy_printable(clean, sizeof clean, text);
    const bool quoted = strpbrk(clean, ",;\"") != NULL;
    const char first = clean[strspn(clean, " ")];
    CsvField field;
    char *out = field.text;
    if (quoted)
        *out++ = '"';
    if (first != '\0' && strchr("=+-@", first) != NULL)
        *out++ = '\'';
    for (const char *in = clean; *in != '\0'; in++) {
        if (*in == '"')
            *out++ = '"';
        *out++ = *in;
    }
    if (quoted)
        *out++ = '"';
    *out = '\0';
    return field;
}

CsvField csv_seconds(int milliseconds)
{
    CsvField field = {""};
    if (milliseconds > 0)
        (void)snprintf(field.text, sizeof field.text, "%d.%03d", milliseconds / 1000,
                       milliseconds % 1000);
    return field;
}
