#include "replay/item_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct ItemLogEntry Entry;

static bool is_same(const ItemLog *a, Entry in_a, const ItemLog *b, Entry in_b)
{
    return in_a.size == in_b.size &&
           memcmp(a->bytes.bytes + in_a.start, b->bytes.bytes + in_b.start, in_a.size) == 0;
}

static void add_entry(ItemLog *log, Entry entry)
{
    log->entries =
        memory_reserve(log->entries, (size_t)log->count + 1, &log->capacity, sizeof entry);
    log->entries[log->count++] = entry;
}

void item_log_add(ItemLog *log, const ItemState *state, int racer_count)
{
    ItemState copy = *state;
    Codec codec = codec_writer(&log->bytes);
    Entry entry = {.start = log->bytes.size};
    item_state_code(&codec, &copy, racer_count);
    entry.size = log->bytes.size - entry.start;
    if (log->count > 0 && is_same(log, entry, log, log->entries[log->count - 1])) {
        log->bytes.size = entry.start;
        entry = log->entries[log->count - 1];
    }
    add_entry(log, entry);
}

ItemState item_log_at(const ItemLog *log, int index, int racer_count)
{
    Codec codec =
        codec_reader(log->bytes.bytes + log->entries[index].start, log->entries[index].size);
    ItemState state;
    item_state_code(&codec, &state, racer_count);
    return state;
}

bool item_log_agrees(const ItemLog *a, const ItemLog *b, int index)
{
    return index < a->count && index < b->count &&
           is_same(a, a->entries[index], b, b->entries[index]);
}

void item_log_write(Buffer *out, const ItemLog *log)
{
    for (int i = 0; i < log->count; i++) {
        const Entry entry = log->entries[i];
        const bool changed = i == 0 || entry.start != log->entries[i - 1].start;
        pack_whole(out, changed);
        if (changed)
            buffer_add(out, log->bytes.bytes + entry.start, entry.size);
    }
}

void item_log_read(Unpacker *in, ItemLog *log, int count, int racer_count)
{
    for (int i = 0; i < count && !in->failed; i++) {
        if (unpack_whole(in, i == 0, 1) == 0 && i > 0) {
            add_entry(log, log->entries[i - 1]);
            continue;
        }
        Codec codec = {.in = *in};
        ItemState state;
        item_state_code(&codec, &state, racer_count);
        *in = codec.in;
        item_log_add(log, &state, racer_count);
    }
}

void item_log_free(ItemLog *log)
{
    buffer_free(&log->bytes);
    free(log->entries);
    *log = (ItemLog){0};
}
