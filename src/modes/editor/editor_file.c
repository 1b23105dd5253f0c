#include "modes/editor/editor_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "os/file.h"
#include "store/own_tracks.h"

static const double DRAFT_DELAY = 1, DRAFT_RETRY = 10, LOOK_EVERY = 0.25;

/* The file's own name is kept, so that a symbolic link stays what is saved through and deleted. */
static Path absolute(const char *path)
{
    if (path[0] == '/' || path[0] == '\0')
        return path_format("%s", path);
    return path_format("%s/%s", path_resolve(path_folder(path).text).text, text_file_name(path));
}

void editor_file_tie(EditorFile *file, Store *store, const Document *document, const char *path)
{
    const Path origin = absolute(path);
    const uint64_t hash = document_hash(document);
    drafts_remove(store, &file->draft);
    *file = (EditorFile){.draft = {.origin = origin, .base = hash},
                         .existed = file_exists(origin.text),
                         .serial = document_shown(document)->serial,
                         .hash = hash,
                         .drafted = hash};
}

void editor_file_follow(EditorFile *file, const Document *document)
{
    if (file->serial != document_shown(document)->serial)
        file->hash = document_hash(document);
    file->serial = document_shown(document)->serial;
}

bool editor_file_keep_draft(EditorFile *file, Store *store, const Document *document)
{
    editor_file_follow(file, document);
    if (!editor_file_is_unsaved(file)) {
        drafts_remove(store, &file->draft);
    } else if (file->hash != file->drafted) {
        Buffer bytes = {0};
        document_write(document, &bytes);
        const bool written = drafts_write(store, &file->draft, &bytes);
        buffer_free(&bytes);
        if (!written)
            return false;
    }
    file->drafted = file->hash;
    return true;
}

void editor_file_tend_draft(EditorFile *file, Store *store, const Document *document, double now)
{
    editor_file_follow(file, document);
    if (file->hash == file->drafted)
        file->draft_due = 0;
    else if (file->draft_due == 0)
        file->draft_due = now + DRAFT_DELAY;
    else if (now >= file->draft_due)
        file->draft_due = editor_file_keep_draft(file, store, document) ? 0 : now + DRAFT_RETRY;
}

void editor_file_let_go(EditorFile *file, Store *store, bool keep)
{
    if (!keep)
        drafts_remove(store, &file->draft);
    file->draft.name[0] = '\0';
    file->drafted = file->hash;
}

bool editor_file_read(const char *path, FileData *data, Error *error)
{
    *data = (FileData){0};
    return (!file_exists(path) || file_is_plain(path) ||
            FAIL(error, "%s: it is not a plain file", path)) &&
           file_read(path, TRACKFILE_BYTES_MAX, data, error);
}

bool editor_file_conflicts(const EditorFile *file)
{
    if (!file_exists(editor_file_path(file)))
        return false;
    FileData data;
    const bool same =
        editor_file_read(editor_file_path(file), &data, &(Error){0}) &&
        (data.size == 0 || hash_bytes(HASH_START, data.bytes, data.size) == file->draft.base);
    free(data.bytes);
    return !same;
}

Outside editor_file_look(EditorFile *file, Store *store, double now)
{
    const char *const path = editor_file_path(file);
    if (*path == '\0' || now < file->next_look)
        return OUTSIDE_SAME;
    file->next_look = now + LOOK_EVERY;
    const uint64_t stamp = file_stamp(path);
    const bool steady = stamp == file->seen;
    file->seen = stamp;
    if (!steady || stamp == file->checked)
        return OUTSIDE_SAME;
    file->checked = stamp;
    const bool existed = file->existed;
    file->existed = file_exists(path);
    if (file->existed || !existed)
        return editor_file_conflicts(file) ? OUTSIDE_CHANGED : OUTSIDE_SAME;
    if (!editor_file_is_unsaved(file)) {
        drafts_remove(store, &file->draft);
        file->draft.base = file->drafted = 0;
    }
    return OUTSIDE_DELETED;
}

bool editor_file_reload(EditorFile *file, Store *store, Document *document, Error *error)
{
    const char *const path = editor_file_path(file);
    FileData data;
    const bool ok = editor_file_read(path, &data, error) &&
                    document_replace(document, file_source(path, data), error);
    free(data.bytes);
    if (ok)
        editor_file_tie(file, store, document, path);
    return ok;
}

bool editor_file_save(EditorFile *file, Store *store, const Document *document, const char *path,
                      Error *error)
{
    Buffer bytes = {0};
    document_write(document, &bytes);
    const bool ok = own_tracks_save(store, path, &bytes, error);
    buffer_free(&bytes);
    if (ok)
        editor_file_tie(file, store, document, path);
    return ok;
}

/* The work goes on under a new name, since the game that wrote the draft may still be running
 * behind a connection that has dropped. */
bool editor_file_recover(EditorFile *file, Store *store, Document *document, Draft draft,
                         Error *error)
{
    const Path path = drafts_path(store, &draft);
    FileData data;
    const bool ok = editor_file_read(path.text, &data, error) &&
                    document_open(document, file_source(path.text, data), error);
    free(data.bytes);
    if (!ok)
        return false;
    editor_file_tie(file, store, document, draft.origin.text);
    file->draft.base = file->drafted = draft.base;
    if (editor_file_keep_draft(file, store, document))
        drafts_remove(store, &draft);
    return true;
}
