/* The state of a race's items at each of its poses, packed, so that they can be watched without
 * being simulated. */
#ifndef HAIRPIN_REPLAY_ITEM_LOG_H
#define HAIRPIN_REPLAY_ITEM_LOG_H

#include "items/item_state.h"

/* Starts zeroed. */
typedef struct {
    Buffer bytes;
    struct ItemLogEntry {
        size_t start, size; /* one that is the same as the one before shares its bytes */
    } * entries;
    int count;
    size_t capacity;
} ItemLog;

void item_log_add(ItemLog *log, const ItemState *state, int racer_count);

ItemState item_log_at(const ItemLog *log, int index, int racer_count);

/* Whether two logs have the same entry at an index. */
bool item_log_agrees(const ItemLog *a, const ItemLog *b, int index);

void item_log_write(Buffer *out, const ItemLog *log);
void item_log_read(Unpacker *in, ItemLog *log, int count, int racer_count);

void item_log_free(ItemLog *log);

#endif
