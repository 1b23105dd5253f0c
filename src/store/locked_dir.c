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

static bool prepare(const LockedDir *dir, Error *error)
{
    const char *const folder = dir->folder.text;
    if (*folder == '\0')
        return store_refuse_homeless(dir->store, error);
    return folder_make(folder, error) &&
           (access(folder, W_OK | X_OK) == 0 || FAIL(error, "%s: %s", folder, strerror(errno)));
}

bool locked_dir_open(LockedDir *dir, Store *store, StoreRoot root, const char *name,
                     const char *holds, bool to_write)
{
    *dir = (LockedDir){.store = store, .holds = holds, .lock = -1};
    if (store == NULL)
        return false;
    const char *const base = root == ROOT_CONFIG ? store->config.text : store->data.text;
    if (*base != '\0')
        dir->folder = path_format("%s%s%s", base, *name != '\0' ? "/" : "", name);
    if (!to_write && !file_exists(dir->folder.text))
        return false;
    Error error;
    if (!to_write || prepare(dir, &error))
        dir->lock = folder_lock(dir->folder.text, &error);
    if (dir->lock < 0)
        store_report(store, "%s cannot be %s: %s", holds, to_write ? "saved" : "read", error.text);
    else if (!to_write)
        save_sweep(dir->folder.text);
    return dir->lock >= 0;
}

Path locked_dir_path(const LockedDir *dir, const char *name)
{
    return path_format("%s/%s", dir->folder.text, name);
}

static FileState set_aside(LockedDir *dir, const char *name, const Error *error)
{
    Path aside;
    struct stat status;
    /* A symbolic link is never renamed, since the player put it there on purpose. */
    const bool linked =
        lstat(locked_dir_path(dir, name).text, &status) == 0 && S_ISLNK(status.st_mode);
    int number = 1;
    do
        aside = path_format("%s.damaged-%d", name, number++);
    while (lstat(locked_dir_path(dir, aside.text).text, &status) == 0);
    if (linked ||
        rename(locked_dir_path(dir, name).text, locked_dir_path(dir, aside.text).text) != 0) {
        store_report(dir->store, "%s; it is left alone", error->text);
        return FILE_LEFT_ALONE;
    }
    store_report(dir->store, "%s; it is set aside as %s", error->text, aside.text);
    return FILE_ABSENT;
}

FileState locked_dir_read(LockedDir *dir, const char *name, size_t limit, FileReader *reader,
                          void *into)
{
    const Path path = locked_dir_path(dir, name);
    struct stat status;
    if (lstat(path.text, &status) != 0 && errno == ENOENT)
        return FILE_ABSENT;
    Error error = {0};
    FileData data = {0};
    /* Reading a pipe would wait for ever. */
    const bool special = stat(path.text, &status) == 0 && !S_ISREG(status.st_mode);
    const bool fetched = special ? FAIL(&error, "%s: it is not a plain file", path.text)
                                 : file_read(path.text, limit, &data, &error);
    const bool read = fetched && reader(into, file_source(path.text, data), &error);
    free(data.bytes);
    if (read)
        return FILE_READ;
    if (fetched && !error.newer)
        return set_aside(dir, name, &error);
    store_report(dir->store, "%s; it is left alone", error.text);
    return FILE_LEFT_ALONE;
}

bool locked_dir_write(LockedDir *dir, const char *name, const Buffer *contents)
{
    Error error;
    const bool saved =
        guests_may_write(dir->store, dir->folder.text, name, contents->size, &error) &&
        save_file(locked_dir_path(dir, name).text, contents, &error);
    if (!saved)
        store_report(dir->store, "%s cannot be saved: %s", dir->holds, error.text);
    return saved;
}

void locked_dir_delete(const LockedDir *dir, const char *name)
{
    Error error;
    if (!file_delete(locked_dir_path(dir, name).text, &error))
        store_report(dir->store, "%s", error.text);
}

void locked_dir_link(LockedDir *dir, const char *name, const char *target)
{
    const Path link = locked_dir_path(dir, name);
    Path old = {""};
    const bool linked = readlink(link.text, old.text, sizeof old.text - 1) > 0;
    if (target[0] != '/' || strcmp(old.text, target) == 0 || file_same(link.text, target))
        return;
    if (linked)
        (void)unlink(link.text);
    if (symlink(target, link.text) != 0)
        store_report(dir->store, "%s: %s", link.text, strerror(errno));
}

bool locked_dir_is_named(Source source, const char *name)
{
    const char *const slash = strrchr(source.name, '/');
    return slash != NULL && strcmp(slash + 1, name) == 0;
}

void locked_dir_close(LockedDir *dir)
{
    folder_unlock(dir->lock);
    dir->lock = -1;
}
