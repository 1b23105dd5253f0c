/* A track that is being edited. Its text is all that it is: an edit is written into the text, which
 * is then read as any track file is, so what is shown is what will be saved. */
#ifndef HAIRPIN_EDITOR_DOCUMENT_H
#define HAIRPIN_EDITOR_DOCUMENT_H

#include "editor/history.h"
#include "editor/script.h"
#include "track/trackfile.h"

/* One state of the text, and all that is read from it. */
typedef struct {
    Buffer text;
    Plan plan;
    Track track; /* it has no stations if it cannot be laid out */
    DraftFaults faults;
    bool raceable; /* its faults, if it has any, do not stop it from loading */
    int checks;    /* how many of the slow ones have been made */
    int serial;    /* no other edition of the document has the same */
} Edition;

/* Starts zeroed. */
typedef struct {
    Edition *settled;
    Edition *tried; /* an edit that is not settled yet, as in a drag; or NULL */
    History history;
    ScriptEncoding encoding;
    int serials;
} Document;

/* Takes a file's bytes, and forgets the history. A file with faults opens, but not an air course or
 * what is no track file. On failure nothing has changed. */
bool document_open(Document *document, Source file, Error *error);

/* The same, but as an edit that can be undone. */
bool document_replace(Document *document, Source file, Error *error);

void document_free(Document *document);

static inline const Edition *document_shown(const Document *document)
{
    return document->tried != NULL ? document->tried : document->settled;
}

/* Adds the bytes of the file that holds what is shown, or gives their hash. */
void document_write(const Document *document, Buffer *file);
uint64_t document_hash(const Document *document);

/* A copy of the settled plan, to be edited and given to document_try or document_edit. */
Plan document_plan(const Document *document);

/* Shows an edited plan in place of the settled one, and frees the plan's points. On failure what
 * was shown stays. */
bool document_try(Document *document, Plan *plan, Error *error);

/* Settles what was tried, and returns whether that changed the text. With `join` it is undone
 * together with the edit before it. */
bool document_settle(Document *document, bool join);
void document_cancel(Document *document);

/* Tries a plan, and settles it. */
bool document_edit(Document *document, Plan *plan, Error *error);

/* Makes a comment of a line. */
bool document_comment_out(Document *document, int line, Error *error);

/* False if there is nothing to undo, or to redo. */
bool document_undo(Document *document);
bool document_redo(Document *document);

/* Makes the next of the checks that take an autopilot's lap, and returns false if none is left.
 * With those done, the faults are the ones that `track check` finds. */
bool document_check(Document *document);
bool document_is_checked(const Document *document);

#endif
