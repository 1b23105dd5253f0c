#include "store/locked_dir.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"
#include "os/folder.h"
#include "os/save.h"
#include "store/guests.h"

static bool prepare(const Shelf *shelf, Error *error)
{
    const char *const folder = shelf->folder.text;
    if (*folder == '\0')
        return FAIL(error, shelf->store->guest ? "this host has no room for more guests"
                                               : "there is no home folder");
    return folder_make(folder, error) &&
           (access(folder, W_OK | X_OK) == 0 || FAIL(error, "%s: %s", folder, strerror(errno)));
}

bool shelf_open(Shelf *shelf, Store *store, ShelfRoot root, const char *name, const char *holds,
                bool to_write)
{
    *shelf = (Shelf){.store = store, .holds = holds, .lock = -1};
    if (store == NULL)
        return false;
    const char *const base = root == ROOT_CONFIG ? store->config.text : store->data.text;
    if (*base != '\0')
        shelf->folder = path_format("%s%s%s", base, *name != '\0' ? "/" : "", name);
    if (!to_write && !file_exists(shelf->folder.text))
        return false;
    Error error;
    if (!to_write || prepare(shelf, &error))
        shelf->lock = folder_lock(shelf->folder.text, &error);
    if (shelf->lock < 0)
        store_report(store, "%s cannot be %s: %s", holds, to_write ? "saved" : "read", error.text);
    return shelf->lock >= 0;
}

Path shelf_path(const Shelf *shelf, const char *name)
{
    return path_format("%s/%s", shelf->folder.text, name);
}

static ShelfSlot set_aside(Shelf *shelf, const char *name, const Error *error)
{
    Path aside;
    struct stat status;
    /* Whoever made a link wants it where it is. */
    const bool linked =
        lstat(shelf_path(shelf, name).text, &status) == 0 && S_ISLNK(status.st_mode);
    int number = 1;
    do
        aside = path_format("%s.damaged-%d", name, number++);
    while (lstat(shelf_path(shelf, aside.text).text, &status) == 0);
    if (linked || rename(shelf_path(shelf, name).text, shelf_path(shelf, aside.text).text) != 0) {
        store_report(shelf->store, "%s; it is left alone", error->text);
        return SHELF_TAKEN;
    }
    store_report(shelf->store, "%s; it is set aside as %s", error->text, aside.text);
    return SHELF_VACANT;
}

ShelfSlot shelf_read(Shelf *shelf, const char *name, size_t limit, ShelfReader *reader, void *into)
{
    const Path path = shelf_path(shelf, name);
    struct stat status;
    if (lstat(path.text, &status) != 0 && errno == ENOENT)
        return SHELF_VACANT;
    Error error = {0};
    FileData data = {0};
    /* Reading a pipe would wait for ever. */
    const bool special = stat(path.text, &status) == 0 && !S_ISREG(status.st_mode);
    const bool fetched = special ? FAIL(&error, "%s: it is not a plain file", path.text)
                                 : file_read(path.text, limit, &data, &error);
    const bool read = fetched && reader(into, file_source(path.text, data), &error);
    free(data.bytes);
    if (read)
        return SHELF_READ;
    if (fetched && !error.newer)
        return set_aside(shelf, name, &error);
    store_report(shelf->store, "%s; it is left alone", error.text);
    return SHELF_TAKEN;
}

bool shelf_write(Shelf *shelf, const char *name, const Buffer *contents)
{
    Error error;
    const bool saved =
        guests_may_write(shelf->store, shelf->folder.text, name, contents->size, &error) &&
        save_file(shelf_path(shelf, name).text, contents, &error);
    if (!saved)
        store_report(shelf->store, "%s cannot be saved: %s", shelf->holds, error.text);
    return saved;
}

void shelf_link(Shelf *shelf, const char *name, const char *target)
{
    const Path link = shelf_path(shelf, name);
    char first = '\0';
    if (target[0] != '/' || file_same(link.text, target))
        return;
    if (readlink(link.text, &first, 1) > 0)
        (void)unlink(link.text);
    if (symlink(target, link.text) != 0)
        store_report(shelf->store, "%s: %s", link.text, strerror(errno));
}

bool shelf_is_named(Source source, const char *name)
{
    const char *const slash = strrchr(source.name, '/');
    return slash != NULL && strcmp(slash + 1, name) == 0;
}

void shelf_close(Shelf *shelf)
{
    folder_unlock(shelf->lock);
    shelf->lock = -1;
}
