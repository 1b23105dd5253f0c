#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"

static const char *folder;
static char **kept;
static size_t kept_count, kept_capacity;

void scratch_require(bool ok, const char *what)
{
    if (ok)
        return;
    perror(what);
    exit(EXIT_FAILURE);
}

static char *keep(char *text)
{
    kept = memory_reserve(kept, kept_count + 1, &kept_capacity, sizeof *kept);
    kept[kept_count++] = text;
    return text;
}

const char *scratch_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    scratch_require(size >= 0, "vasprintf");
    return keep(text);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

static void remove_folder(void)
{
    enum { OPEN_FOLDERS_MAX = 8 };
    (void)nftw(folder, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    /* Not under TMPDIR, which may be too long for the name of a socket. */
    static char pattern[] = "/tmp/hairpin-test-XXXXXX";
    if (folder == NULL) {
        folder = mkdtemp(pattern);
        scratch_require(folder != NULL && atexit(remove_folder) == 0, pattern);
    }
    return scratch_format("%s/%s", folder, name);
}

const char *scratch_write(const char *name, const char *text)
{
    const char *const path = scratch_path(name);
    FILE *const file = fopen(path, "w");
    scratch_require(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0, path);
    return path;
}

const char *scratch_read(const char *path)
{
    Buffer text = {0};
    FILE *const file = fopen(path, "r");
    if (file != NULL) {
        char chunk[4096];
        for (size_t count; (count = fread(chunk, 1, sizeof chunk, file)) > 0;)
            buffer_add(&text, chunk, count);
        (void)fclose(file);
    }
    buffer_add(&text, "", 1);
    return keep(text.bytes);
}
