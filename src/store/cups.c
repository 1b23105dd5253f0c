#include "store/cups.h"

#include "store/shelf.h"
#include "tracks/builtin.h"

static bool read_cup(void *into, Source source, Error *error)
{
    return cupfile_read(into, source, error);
}

bool cups_load(Store *store, const char *name, SavedCup *saved)
{
    Shelf shelf;
    if (!shelf_open(&shelf, store, ROOT_DATA, "cups", "cups", false))
        return false;
    const ShelfSlot slot = shelf_read(&shelf, name, CUPFILE_BYTES_MAX, read_cup, saved);
    shelf_close(&shelf);
    return slot == SHELF_READ && saved->cup.races_run < BUILTIN_CUP_RACES;
}

void cups_save(Store *store, const char *name, const SavedCup *saved)
{
    Shelf shelf;
    if (!shelf_open(&shelf, store, ROOT_DATA, "cups", "cups", true))
        return;
    SavedCup old;
    Buffer contents = {0};
    cupfile_write(&contents, saved);
    if (shelf_read(&shelf, name, CUPFILE_BYTES_MAX, read_cup, &old) != SHELF_TAKEN)
        (void)shelf_write(&shelf, name, &contents);
    buffer_free(&contents);
    shelf_close(&shelf);
}
