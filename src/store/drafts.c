#include "store/drafts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/file.h"
#include "store/locked_dir.h"

static const char FOLDER[] = "drafts", HOLDS[] = "unsaved work", LINK_ENDING[] = ".origin";
static const char ANY_DRAFT[] = "[0-9]*-*-*.track";

Path drafts_path(const Store *store, const Draft *draft)
{
    return store_data_path(store, path_format("%s/%s", FOLDER, draft->name).text);
}

static Path link_of(const char *draft)
{
    return path_format("%s%s", draft, LINK_ENDING);
}

bool drafts_write(Store *store, Draft *draft, const Buffer *contents)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_DATA, FOLDER, HOLDS, true))
        return false;
    if (draft->name[0] == '\0')
        (void)snprintf(draft->name, sizeof draft->name,
                       "%012" PRId64 "-%016" PRIx64 "-%016" PRIx64 ".track", clock_wall(),
                       clock_seed(), draft->base);
    locked_dir_link(&dir, link_of(draft->name).text, draft->origin.text);
    const bool ok = locked_dir_write(&dir, draft->name, contents);
    locked_dir_close(&dir);
    return ok;
}

void drafts_remove(Store *store, Draft *draft)
{
    if (draft->name[0] == '\0')
        return;
    const Path path = drafts_path(store, draft);
    Error error;
    if (!file_delete(path.text, &error) || !file_delete(link_of(path.text).text, &error))
        store_report(store, "%s", error.text);
    draft->name[0] = '\0';
}

static Draft draft_named(const Store *store, const char *name)
{
    Draft draft = {.base = strtoull(strrchr(name, '-') + 1, NULL, 16)};
    (void)snprintf(draft.name, sizeof draft.name, "%s", name);
    if (readlink(link_of(drafts_path(store, &draft).text).text, draft.origin.text,
                 sizeof draft.origin.text - 1) < 0)
        draft.origin.text[0] = '\0';
    return draft;
}

/* A killed game may have left a link without its draft. */
static void remove_lone_links(Store *store)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_DATA, FOLDER, HOLDS, false))
        return;
    FolderList links = store_list(store, dir.folder.text, link_of(ANY_DRAFT).text);
    for (size_t i = 0; i < links.count; i++) {
        const Path link = locked_dir_path(&dir, links.names[i]);
        const int length = (int)(strlen(link.text) - strlen(LINK_ENDING));
        if (!file_exists(path_format("%.*s", length, link.text).text))
            (void)unlink(link.text);
    }
    folder_list_free(&links);
    locked_dir_close(&dir);
}

bool drafts_next(Store *store, const char *origin, Draft *draft)
{
    remove_lone_links(store);
    FolderList files = store_list(store, store_data_path(store, FOLDER).text, ANY_DRAFT);
    bool found = false;
    for (size_t i = files.count; i > 0 && !found; i--) {
        const Draft other = draft_named(store, files.names[i - 1]);
        found = (draft->name[0] == '\0' || strcmp(other.name, draft->name) < 0) &&
                file_is_plain(drafts_path(store, &other).text) &&
                (origin == NULL || strcmp(other.origin.text, origin) == 0 ||
                 file_same(other.origin.text, origin));
        if (found)
            *draft = other;
    }
    folder_list_free(&files);
    return found;
}
