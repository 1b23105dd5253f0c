/* The file that a document belongs to: saving it, noticing that something else has changed it, and
 * keeping a draft of what is not saved. */
#ifndef HAIRPIN_MODES_EDITOR_EDITOR_FILE_H
#define HAIRPIN_MODES_EDITOR_EDITOR_FILE_H

#include "editor/document.h"
#include "os/file.h"
#include "store/drafts.h"

/* Starts zeroed. */
typedef struct {
    Draft draft;            /* its origin is the file, and its base is what the file held */
    bool existed;           /* when it was last looked at */
    uint64_t seen, checked; /* its stamps at the last look, and when it was last read */
    double next_look;

    int serial;       /* of the edition that `hash` is for */
    uint64_t hash;    /* of the document */
    uint64_t drafted; /* the hash of what the draft holds */
    double draft_due; /* 0 while the draft is up to date */
} EditorFile;

typedef enum { OUTSIDE_SAME, OUTSIDE_CHANGED, OUTSIDE_DELETED } Outside;

/* Ties a document as it now is to a path, or with "" to none, and removes the draft. */
void editor_file_tie(EditorFile *file, Store *store, const Document *document, const char *path);

/* Call after the document may have changed. */
void editor_file_follow(EditorFile *file, const Document *document);

static inline const char *editor_file_path(const EditorFile *file)
{
    return file->draft.origin.text;
}

static inline bool editor_file_is_unsaved(const EditorFile *file)
{
    return file->hash != file->draft.base;
}

/* Brings the draft up to date, or removes it if all is saved. Failure is reported. */
bool editor_file_keep_draft(EditorFile *file, Store *store, const Document *document);

/* The same, but only a moment after a change, so that a drag is not written at every cell. */
void editor_file_tend_draft(EditorFile *file, Store *store, const Document *document, double now);

/* Call before closing a track with unsaved work: its draft is left for next time, or removed. */
void editor_file_let_go(EditorFile *file, Store *store, bool keep);

/* Reads any track's or circuit's file, but refuses a pipe or a device, which might never end. The
 * caller frees the bytes. */
bool editor_file_read(const char *path, FileData *data, Error *error);

/* Whether the file holds something other than what was read or saved. An empty one does not. */
bool editor_file_conflicts(const EditorFile *file);

/* Reports each change once, when the file has stayed the same for a moment. A track whose file has
 * been deleted becomes unsaved. */
Outside editor_file_look(EditorFile *file, Store *store, double now);

/* Reads the file again, as an edit that can be undone. */
bool editor_file_reload(EditorFile *file, Store *store, Document *document, Error *error);

bool editor_file_save(EditorFile *file, Store *store, const Document *document, const char *path,
                      Error *error);

/* Opens a draft as the document, which is then unsaved. */
bool editor_file_recover(EditorFile *file, Store *store, Document *document, Draft draft,
                         Error *error);

#endif
