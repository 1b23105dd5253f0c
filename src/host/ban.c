#include "host/ban.h"

#include <stdio.h>
#include <string.h>

#include "base/conf.h"
#include "base/names.h"
#include "base/text.h"

static const char *kind_name(int index)
{
    static const char *const names[] = {
        [BAN_PLAYER] = "player", [BAN_KEY] = "key", [BAN_NAME] = "name", NULL};
    return names[index];
}

static bool read_number(Ban *ban, const char *word, Error *error)
{
    if (ban->kind == BAN_PLAYER)
        return (word != NULL && person_read_id(word, &ban->person)) ||
               FAIL(error,
                    "a player's id is %d hexadecimal digits, as 'hairpin host status' shows it",
                    PERSON_DIGITS);
    return (word != NULL && person_read_digest(word, &ban->key)) ||
           FAIL(error,
                "a key's digest is %d hexadecimal digits; 'hairpin host ban' makes one from a "
                "public key",
                DIGEST_DIGITS);
}

bool ban_read(Ban *ban, const char *text, Error *error)
{
    BanText copy;
    if (strlen(text) >= sizeof copy.text)
        return FAIL(error, "a ban is at most %zu bytes long", sizeof copy.text - 1);
    text_copy_printable(copy.text, sizeof copy.text, text);
    char *rest = copy.text;
    const char *const word = lines_word(&rest, " ");
    const int kind = names_find(kind_name, "kind of ban", word != NULL ? word : "", error);
    if (kind < 0)
        return false;
    *ban = (Ban){.kind = (BanKind)kind};
    if (ban->kind != BAN_NAME && !read_number(ban, lines_word(&rest, " "), error))
        return false;
    const char *const name = text_skip_blanks(conf_unquote(rest + strspn(rest, " ")));
    text_copy_printable(ban->name, sizeof ban->name, name);
    return ban->kind != BAN_NAME || (*name != '\0' && strlen(name) < sizeof ban->name) ||
           FAIL(error, "a name is from 1 to %zu bytes long", sizeof ban->name - 1);
}

BanText ban_text(const Ban *ban)
{
    BanText line;
    const PersonId id = person_id(ban->person);
    const char *const number = ban->kind == BAN_NAME  ? ""
                               : ban->kind == BAN_KEY ? ban->key.text
                                                      : id.text;
    /* A name with quotes of its own gets another pair, for reading to take off. */
    const char *const quote = ban->name[0] == '"' || ban->name[0] == '\'' ? "\"" : "";
    (void)snprintf(line.text, sizeof line.text, "%s%s%s%s%s%s%s", kind_name((int)ban->kind),
                   *number != '\0' ? " " : "", number, ban->name[0] != '\0' ? " " : "", quote,
                   ban->name, quote);
    return line;
}

bool ban_same_name(const char *a, const char *b)
{
    for (;;) {
        a = text_skip_blanks(a);
        b = text_skip_blanks(b);
        if (*a == '\0' || *b == '\0')
            return *a == *b;
        const bool alike = text_lower(*a) == text_lower(*b) && (uint8_t)*a < 0x80;
        if (text_next(&a) != text_next(&b) && !alike)
            return false;
    }
}

bool ban_covers(const Ban *ban, const Identity *who)
{
    if (ban->kind == BAN_NAME)
        return ban_same_name(ban->name, who->name);
    return who->person ==
           (ban->kind == BAN_KEY ? person_with_key(who->account, &ban->key) : ban->person);
}

Error ban_notice(const Ban *ban)
{
    Error notice = {0};
    if (ban->kind == BAN_NAME)
        error_set(&notice, "the host does not allow the name %s; choose another in Settings",
                  ban->name);
    else
        error_set(&notice, "the host has banned you");
    return notice;
}
