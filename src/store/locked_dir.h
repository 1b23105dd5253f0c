/* One folder of the store, held against other games while it is read and written. It keeps the
 * promise that nothing is lost: a file that cannot be read is never written over. */
#ifndef HAIRPIN_STORE_LOCKED_DIR_H
#define HAIRPIN_STORE_LOCKED_DIR_H

#include "base/lines.h"
#include "store/store.h"

typedef struct {
    Store *store;
    Path folder;
    const char *holds; /* for reports: "records" */
    int lock;
} Shelf;

typedef enum { ROOT_CONFIG, ROOT_DATA } ShelfRoot;

typedef enum {
    SHELF_READ,
    SHELF_VACANT, /* there is no such file, or a damaged one has been set aside */
    SHELF_TAKEN,  /* by a file that is newer, or out of reach, and must be left alone */
} ShelfSlot;

/* Sets `error->newer` where the file is sound but of a later version. */
typedef bool ShelfReader(void *into, Source source, Error *error);

/* Opens a folder under a root of the store; `name` is "" for the root itself. To read, a missing
 * folder fails quietly. To write, it is made, and any failure is reported. */
bool shelf_open(Shelf *shelf, Store *store, ShelfRoot root, const char *name, const char *holds,
                bool to_write);

Path shelf_path(const Shelf *shelf, const char *name);
ShelfSlot shelf_read(Shelf *shelf, const char *name, size_t limit, ShelfReader *reader, void *into);
bool shelf_write(Shelf *shelf, const char *name, const Buffer *contents);

/* Makes a name in the folder a symbolic link to a file elsewhere. */
void shelf_link(Shelf *shelf, const char *name, const char *target);

/* For a reader: whether the file has this name. */
bool shelf_is_named(Source source, const char *name);

void shelf_close(Shelf *shelf);

#endif
