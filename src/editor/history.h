/* The changes that have been made to a text, for undoing them and making them again. */
#ifndef HAIRPIN_EDITOR_HISTORY_H
#define HAIRPIN_EDITOR_HISTORY_H

#include "base/buffer.h"

/* Beyond either of these the oldest changes are forgotten. */
enum { HISTORY_CHANGES_MAX = 1000, HISTORY_BYTES_MAX = 32 << 20 };

/* What lay between the parts at each end that a change left alone. */
typedef struct {
    size_t head, tail;
    Buffer middle;
} Change;

/* Starts zeroed. */
typedef struct {
    Change changes[HISTORY_CHANGES_MAX];
    int count;
    int done; /* the rest have been undone */
} History;

/* Forgets what was undone. With `join`, one undo takes back the last change as well. */
void history_record(History *history, const Buffer *before, const Buffer *after, bool join);

/* Each changes the text, or returns false if there is no change to take. */
bool history_undo(History *history, Buffer *text);
bool history_redo(History *history, Buffer *text);

void history_free(History *history);

#endif
