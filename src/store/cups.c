#include "store/cups.h"

#include <stdio.h>
#include <string.h>

#include "store/locked_dir.h"
#include "track/builtin.h"

static bool read_cup(void *into, Source source, Error *error)
{
    return cupfile_read(into, source, error);
}

CupName cups_name(const char *cup, int players)
{
    CupName name;
    (void)snprintf(name.text, sizeof name.text, "%s%s", cup, players > 1 ? "-pair" : "");
    return name;
}

bool cups_load(Store *store, const char *name, SavedCup *saved)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_DATA, "cups", "cups", false))
        return false;
    const FileState state = locked_dir_read(&dir, name, CUPFILE_BYTES_MAX, read_cup, saved);
    locked_dir_close(&dir);
    return state == FILE_READ && saved->cup.races_run < BUILTIN_CUP_RACES;
}

int cups_in_progress(Store *store, int players)
{
    SavedCup saved;
    for (int i = 0; builtin_cup_name(i) != NULL; i++)
        if (cups_load(store, cups_name(builtin_cup_name(i), players).text, &saved))
            return i;
    return 0;
}

static bool is_same(const SavedCup *a, const SavedCup *b)
{
    return memcmp(&a->cup, &b->cup, sizeof a->cup) == 0 && a->vehicle == b->vehicle &&
           a->difficulty == b->difficulty && a->laps == b->laps && a->seed == b->seed &&
           a->makes == b->makes && a->format == b->format && a->items == b->items &&
           a->reverse == b->reverse;
}

static bool may_replace(Store *store, const SavedCup *old, const SavedCup *saved,
                        const SavedCup *known)
{
    if (old->cup.races_run == BUILTIN_CUP_RACES || is_same(old, known))
        return true;
    if (saved->cup.races_run == BUILTIN_CUP_RACES)
        return false;
    if (saved->cup.races_run <= old->cup.races_run)
        store_report(store, "this cup is not saved, since another game has saved it after race %d",
                     old->cup.races_run);
    return saved->cup.races_run > old->cup.races_run;
}

bool cups_save(Store *store, const char *name, const SavedCup *saved, const SavedCup *known)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_DATA, "cups", "cups", true))
        return false;
    SavedCup old;
    Buffer contents = {0};
    cupfile_write(&contents, saved);
    const FileState state = locked_dir_read(&dir, name, CUPFILE_BYTES_MAX, read_cup, &old);
    const bool written =
        (state == FILE_ABSENT || (state == FILE_READ && may_replace(store, &old, saved, known))) &&
        locked_dir_write(&dir, name, &contents);
    buffer_free(&contents);
    locked_dir_close(&dir);
    return written;
}
