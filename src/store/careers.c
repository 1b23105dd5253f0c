#include "store/careers.h"

#include "base/names.h"
#include "bot/field.h"
#include "career/careerfile.h"
#include "store/locked_dir.h"
#include "track/builtin.h"

static const char FOLDER[] = "career", NAME[] = "progress", HOLDS[] = "the career";
enum { SAME_LIVERY = -1 };

static bool read_career(void *into, Source source, Error *error)
{
    return careerfile_read(into, source, error);
}

static FileState merge_file(LockedDir *dir, Career *career)
{
    Career stored;
    const FileState state = locked_dir_read(dir, NAME, CAREERFILE_BYTES_MAX, read_career, &stored);
    if (state == FILE_READ) {
        career_merge(career, &stored);
        career->livery = stored.livery;
    }
    return state;
}

void careers_load(Store *store, Career *career)
{
    LockedDir dir;
    if (!locked_dir_open(&dir, store, ROOT_DATA, FOLDER, HOLDS, false))
        return;
    (void)merge_file(&dir, career);
    locked_dir_close(&dir);
}

static bool change(Store *store, Career *career, const Career *gain, int livery)
{
    LockedDir dir;
    const bool locked = locked_dir_open(&dir, store, ROOT_DATA, FOLDER, HOLDS, true);
    const bool may_write = locked && merge_file(&dir, career) != FILE_LEFT_ALONE;
    career_add(career, gain);
    if (livery != SAME_LIVERY)
        career->livery = livery;
    Buffer contents = {0};
    careerfile_write(&contents, career);
    const bool saved = may_write && locked_dir_write(&dir, NAME, &contents);
    buffer_free(&contents);
    if (locked)
        locked_dir_close(&dir);
    return saved;
}

bool careers_add(Store *store, Career *career, const Career *gain)
{
    return change(store, career, gain, SAME_LIVERY);
}

bool careers_wear(Store *store, Career *career, int livery)
{
    return change(store, career, &(Career){0}, livery);
}

void careers_add_cup(Store *store, const char *name, const Cup *cup, Difficulty difficulty)
{
    const int place = cup_place_of(cup, FIELD_PLAYER);
    Career gain = {0};
    gain.cups[names_index(builtin_cup_name, name)] = (CupBest){place, difficulty};
    if (place < cup->entrant_count)
        (void)careers_add(store, &(Career){0}, &gain);
}
