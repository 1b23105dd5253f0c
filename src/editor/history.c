#include "editor/history.h"

#include <string.h>

/* Exchanges the middle of the text for the change's, so that doing it twice does nothing. */
static void exchange(Change *change, Buffer *text)
{
    Buffer middle = {0};
    Buffer changed = {0};
    buffer_add(&middle, text->bytes + change->head, text->size - change->head - change->tail);
    buffer_add(&changed, text->bytes, change->head);
    buffer_add(&changed, change->middle.bytes, change->middle.size);
    buffer_add(&changed, text->bytes + text->size - change->tail, change->tail);
    buffer_free(&change->middle);
    buffer_free(text);
    change->middle = middle;
    *text = changed;
}

static Change difference(const Buffer *before, const Buffer *after)
{
    const size_t shorter = before->size < after->size ? before->size : after->size;
    Change change = {0};
    while (change.head < shorter && before->bytes[change.head] == after->bytes[change.head])
        change.head++;
    while (change.head + change.tail < shorter && before->bytes[before->size - 1 - change.tail] ==
                                                      after->bytes[after->size - 1 - change.tail])
        change.tail++;
    buffer_add(&change.middle, before->bytes + change.head,
               before->size - change.head - change.tail);
    return change;
}

static void forget_undone(History *history)
{
    while (history->count > history->done)
        buffer_free(&history->changes[--history->count].middle);
}

static bool is_full(const History *history)
{
    size_t bytes = 0;
    for (int i = 0; i < history->count; i++)
        bytes += history->changes[i].middle.size;
    return history->count == HISTORY_CHANGES_MAX || bytes > HISTORY_BYTES_MAX;
}

void history_record(History *history, const Buffer *before, const Buffer *after, bool join)
{
    Buffer first = {0};
    buffer_add(&first, before->bytes, before->size);
    if (join)
        (void)history_undo(history, &first);
    forget_undone(history);
    while (is_full(history)) {
        buffer_free(&history->changes[0].middle);
        history->done = --history->count;
        memmove(history->changes, history->changes + 1, (size_t)history->count * sizeof(Change));
    }
    history->changes[history->count++] = difference(&first, after);
    history->done = history->count;
    buffer_free(&first);
}

bool history_undo(History *history, Buffer *text)
{
    if (history->done == 0)
        return false;
    exchange(&history->changes[--history->done], text);
    return true;
}

bool history_redo(History *history, Buffer *text)
{
    if (history->done == history->count)
        return false;
    exchange(&history->changes[history->done++], text);
    return true;
}

void history_free(History *history)
{
    history->done = 0;
    forget_undone(history);
}
