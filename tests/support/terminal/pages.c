#include "support/terminal/pages.h"

#include <glob.h>

#include "support/terminal/expect.h"

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* An escape that is not known here fails, since a reader would see something else. */
static const char *unescape(const char *roff, size_t size, const char *place)
{
    static const char *const escapes[][2] = {
        {"\\e", "\\"}, {"\\(dq", "\""}, {"\\(aq", "'"}, {"\\-", "-"}, {"\\&", ""}};
    Buffer plain = {0};
    for (const char *at = roff; at < roff + size;) {
        int i = 0;
        while (i < COUNT_OF(escapes) && !begins(at, escapes[i][0]))
            i++;
        if (i < COUNT_OF(escapes)) {
            buffer_add_text(&plain, escapes[i][1]);
            at += strlen(escapes[i][0]);
        } else if (*at == '\\') {
            ck_abort_msg("%s: unknown escape %.6s", place, at);
        } else {
            buffer_add(&plain, at++, 1);
        }
    }
    const char *const text = scratch_format("%.*s\n", (int)plain.size, plain.bytes);
    buffer_free(&plain);
    return text;
}

/* The roff of the example that starts on this line, and its size; NULL if none does. */
static const char *find_example(const char *line, size_t *size)
{
    const char *const end = strchrnul(line, '\n');
    if (begins(line, ".Bd ")) {
        const char *const block_end = strstr(end, "\n.Ed");
        ck_assert_ptr_nonnull(block_end);
        *size = (size_t)(block_end - end - 1);
        return end + 1;
    }
    if (!begins(line, ".Dl ") && !begins(line, ".Ql hairpin "))
        return NULL;
    const char *const start = line + strlen(".Dl ");
    const bool punctuated = end[-2] == ' ' && strchr(".,;:", end[-1]) != NULL;
    *size = (size_t)(end - start) - (punctuated ? 2 : 0);
    return start;
}

static void read_page(Examples *examples, const char *path)
{
    int number = 1;
    for (const char *line = scratch_read(path); strchr(line, '\n') != NULL;
         line = strchr(line, '\n') + 1, number++) {
        size_t size = 0;
        const char *const roff = find_example(line, &size);
        if (roff == NULL)
            continue;
        ck_assert_int_lt(examples->count, PAGES_EXAMPLES_MAX);
        const char *const place = scratch_format("man%s:%d", strrchr(path, '/'), number);
        examples->items[examples->count++] = (Example){place, unescape(roff, size, place)};
    }
}

Examples pages_examples(void)
{
    Examples examples = {0};
    glob_t pages;
    ck_assert_int_eq(glob(runner_source_path("man/*.[5-7]"), 0, NULL, &pages), 0);
    for (size_t i = 0; i < pages.gl_pathc; i++)
        read_page(&examples, pages.gl_pathv[i]);
    globfree(&pages);
    return examples;
}
