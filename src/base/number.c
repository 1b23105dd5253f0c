#include "base/number.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const char DIGITS[] = "0123456789";

/* The program never sets LC_NUMERIC, so strtod always expects a point. */
static bool parse_decimal(const char *text, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && *end == '\0' && text[strspn(text, "0123456789+-.eE")] == '\0';
}

bool number_real(const char *word, const char *what, double low, double high, double *value,
                 Error *error)
{
    char text[64];
    text_copy_printable(text, sizeof text, word);
    char *const comma = strchr(text, ',');
    if (comma != NULL)
        *comma = '.';
    if (strlen(word) >= sizeof text || !parse_decimal(text, value))
        return FAIL(error, "%s must be a number, not '%.40s'", what, word);
    if (comma != NULL && strspn(comma + 1, DIGITS) == 3 && fabs(*value) >= 1)
        return FAIL(error, "%s '%s' is ambiguous: use a decimal point, or leave the comma out",
                    what, word);
    if (*value < low || *value > high)
        return FAIL(error, "%s must be from %g to %g, not %s", what, low, high, word);
    return true;
}

bool number_whole(const char *word, const char *what, uint64_t low, uint64_t high, uint64_t *value,
                  Error *error)
{
    const bool digits_only = word[0] != '\0' && word[strspn(word, DIGITS)] == '\0';
    errno = 0;
    *value = strtoull(word, NULL, 10);
    if (!digits_only || errno != 0 || *value < low || *value > high)
        return FAIL(error, "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'",
                    what, low, high, word);
    return true;
}

bool number_int(const char *word, const char *what, int low, int high, int *value, Error *error)
{
    uint64_t whole = 0;
    if (!number_whole(word, what, (uint64_t)low, (uint64_t)high, &whole, error))
        return false;
    *value = (int)whole;
    return true;
}
