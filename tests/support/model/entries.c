#include "support/model/entries.h"

#include "cli/race_setup.h"
#include "track/builtin.h"

static Track tracks[ENTRIES_MAX];
static Entry entries[ENTRIES_MAX];
static int track_count, entry_count;

static void add(int track, int turn)
{
    const TrackInfo *const info = &tracks[track].info;
    if (turn < info->vehicle_count && entry_count < ENTRIES_MAX)
        entries[entry_count++] = (Entry){builtin_track_name(track), &tracks[track],
                                         info->vehicles[(track + turn) % info->vehicle_count]};
}

int entries_count(void)
{
    if (entry_count > 0)
        return entry_count;
    for (; track_count < ENTRIES_MAX && builtin_track_name(track_count) != NULL; track_count++)
        tracks[track_count] = race_setup_builtin(track_count);
    for (int turn = 0; turn < PLAN_VEHICLES_MAX; turn++)
        for (int track = 0; track < track_count; track++)
            add(track, turn);
    return entry_count;
}

int entries_sampled(void)
{
    return entries_count() > 0 ? track_count : 0;
}

const Entry *entries_at(int index)
{
    return index < entries_count() ? &entries[index] : NULL;
}
