#include "host/person.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

static uint64_t person_of(uid_t account, const char *kind, const char *value)
{
    Buffer text = {0};
    buffer_format(&text, "%lu %s %s", (unsigned long)account, kind, value);
    Digest digest = digest_of(text.bytes, text.size);
    buffer_free(&text);
    digest.text[PERSON_DIGITS] = '\0';
    return strtoull(digest.text, NULL, 16);
}

uint64_t person_with_key(uid_t account, const Digest *key)
{
    return person_of(account, "key", key->text);
}

uint64_t person_with_name(uid_t account, const char *name)
{
    return person_of(account, "name", name);
}

PersonId person_id(uint64_t person)
{
    PersonId id;
    (void)snprintf(id.text, sizeof id.text, "%016" PRIx64, person);
    return id;
}

static bool is_hex(const char *text, size_t digits)
{
    return strlen(text) == digits && strspn(text, "0123456789abcdefABCDEF") == digits;
}

bool person_read_id(const char *text, uint64_t *person)
{
    if (!is_hex(text, PERSON_DIGITS))
        return false;
    *person = strtoull(text, NULL, 16);
    return true;
}

bool person_read_digest(const char *text, Digest *key)
{
    if (!is_hex(text, DIGEST_DIGITS))
        return false;
    for (size_t i = 0; i < sizeof key->text; i++)
        key->text[i] = text_lower(text[i]);
    return true;
}
