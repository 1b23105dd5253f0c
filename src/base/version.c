#include "base/version.h"

#include "base/number.h"
#include "base/text.h"

enum { VERSION_MAX = 1000000 };

bool version_read_header(const TextFormat *format, const char *keyword, const char *value,
                         int *version, Error *error)
{
    if (!text_same(keyword, format->keyword))
        return FAIL(error, "%s", format->mismatch);
    int found = 0;
    if (!number_int(value, "the format version", 1, VERSION_MAX, &found, error) ||
        !version_check(format->noun, found, format->newest, error))
        return false;
    *version = found;
    return true;
}

bool version_check(const char *noun, int version, int newest, Error *error)
{
    return version <= newest ||
           FAIL_NEWER(error, "the %s is in format %d, and this hairpin reads only %s %d", noun,
                      version, newest > 1 ? "formats 1 to" : "format", newest);
}
