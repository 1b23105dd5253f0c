#include "support/model/entries.h"

#include "cli/race_setup.h"
#include "track/builtin.h"

static Track tracks[ENTRIES_MAX];
static Entry entries[ENTRIES_MAX];
static int entry_count;

int entries_count(void)
{
    for (int i = entry_count > 0 ? ENTRIES_MAX : 0;
         i < ENTRIES_MAX && builtin_track_name(i) != NULL; i++) {
        tracks[i] = race_setup_builtin(i);
        const TrackInfo *const info = &tracks[i].info;
        for (int j = 0; j < info->vehicle_count && entry_count < ENTRIES_MAX; j++)
            entries[entry_count++] = (Entry){builtin_track_name(i), &tracks[i], info->vehicles[j]};
    }
    return entry_count;
}

const Entry *entries_at(int index)
{
    return index < entries_count() ? &entries[index] : NULL;
}
