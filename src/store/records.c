#include "store/records.h"

#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "store/laps.h"
#include "store/rounds.h"
#include "track/builtin.h"

static int compare_records(const void *first, const void *second)
{
    const Record *const a = first;
    const Record *const b = second;
    /* A track that is not built in has index -1, which is last as an unsigned number. */
    const unsigned a_index = (unsigned)names_index(builtin_name, a->track.builtin);
    const unsigned b_index = (unsigned)names_index(builtin_name, b->track.builtin);
    const int keys[] = {(a_index > b_index) - (a_index < b_index),
                        strcmp(a->track.info.name, b->track.info.name),
                        vehicle_index(a->vehicle) - vehicle_index(b->vehicle),
                        (int)a->status - (int)b->status, a->time - b->time};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i] != 0)
            return keys[i];
    return 0;
}

Records records_list(Store *store)
{
    Records records = {0};
    bests_list(store, &laps_kind, &records);
    if (records.count > 0)
        qsort(records.items, records.count, sizeof(Record), compare_records);
    bests_list(store, &rounds_kind, &records);
    return records;
}

void records_free(Records *records)
{
    for (size_t i = 0; i < records->count; i++)
        track_free(&records->items[i].track);
    free(records->items);
    *records = (Records){0};
}
