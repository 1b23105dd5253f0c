#include "base/conf.h"

#include <string.h>

#include "base/text.h"

ConfLine conf_split(char *line)
{
    char *end = line;
    for (; *end != '\0' && strchr(" =:", *end) == NULL; end++)
        *end = (char)(*end == '_' ? '-' : text_lower(*end));
    char *value = end + strspn(end, " ");
    if (*value == '=' || *value == ':')
        value += 1 + strspn(value + 1, " ");
    *end = '\0';
    return (ConfLine){line, value};
}

bool conf_is_quoted(const char *value)
{
    const size_t length = strlen(value);
    return length >= 2 && (value[0] == '"' || value[0] == '\'') && value[length - 1] == value[0];
}

char *conf_unquote(char *value)
{
    if (!conf_is_quoted(value))
        return value;
    value[strlen(value) - 1] = '\0';
    return value + 1;
}

typedef enum { EDIT_SET, EDIT_ADD, EDIT_REMOVE } Edit;

typedef struct {
    const char *name;
    const char *value; /* NULL for any */
    bool found;
} Search;

static bool match_line(void *context, char *line, int number, Error *error)
{
    (void)number;
    (void)error;
    Search *const search = context;
    const ConfLine has = conf_split(line);
    search->found = strcmp(has.name, search->name) == 0 &&
                    (search->value == NULL || strcmp(has.value, search->value) == 0);
    return true;
}

static bool line_sets(const char *line, size_t length, const char *name, const char *value)
{
    Search search = {name, value, false};
    Error ignored;
    return lines_read((Source){"", line, length}, match_line, &search, &ignored) && search.found;
}

/* Where a line's comment starts, with the blanks before it; the line's length if it has none. */
static size_t comment_start(const char *line, size_t length)
{
    size_t at = 0;
    while (at < length && (line[at] != '#' || (at > 0 && line[at - 1] == '\\')))
        at++;
    while (at > 0 && at < length && (line[at - 1] == ' ' || line[at - 1] == '\t'))
        at--;
    return at;
}

static void add_setting(Buffer *out, const char *name, const char *value)
{
    buffer_add_text(out, name);
    buffer_add_text(out, " = ");
    for (; *value != '\0'; value++) {
        buffer_add_text(out, *value == '#' ? "\\" : "");
        buffer_add(out, value, 1);
    }
}

static bool rewrite(Edit edit, Source source, const char *name, const char *value, Buffer *out,
                    Error *error)
{
    Buffer text = {0};
    bool crlf = false;
    if (!lines_decode(source, &text, &crlf, error)) {
        buffer_free(&text);
        return false;
    }
    const char *const ending = crlf ? "\r\n" : "\n";
    buffer_add_text(&text, "\n");

    bool written = edit == EDIT_REMOVE;
    const char *const end = text.bytes + text.size - 1;
    for (const char *line = text.bytes; line < end;) {
        const size_t length =
            (size_t)((const char *)memchr(line, '\n', (size_t)(end - line) + 1) - line);
        size_t kept_from = 0;
        const bool matches = line_sets(line, length, name, edit == EDIT_SET ? NULL : value);
        if (matches && edit == EDIT_SET) {
            add_setting(out, name, value);
            kept_from = comment_start(line, length);
            buffer_add_text(out, line[kept_from] == '#' ? " " : "");
        }
        if (!matches || edit != EDIT_REMOVE) {
            buffer_add(out, line + kept_from, length - kept_from);
            buffer_add_text(out, ending);
        }
        written = written || matches;
        line += length + 1;
    }
    if (!written) {
        add_setting(out, name, value);
        buffer_add_text(out, ending);
    }
    buffer_free(&text);
    return true;
}

bool conf_set(Source source, const char *name, const char *value, Buffer *out, Error *error)
{
    return rewrite(EDIT_SET, source, name, value, out, error);
}

bool conf_add(Source source, const char *name, const char *value, Buffer *out, Error *error)
{
    return rewrite(EDIT_ADD, source, name, value, out, error);
}

bool conf_remove(Source source, const char *name, const char *value, Buffer *out, Error *error)
{
    return rewrite(EDIT_REMOVE, source, name, value, out, error);
}
