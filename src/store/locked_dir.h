/* One folder of the store, locked against other copies of the game while it is read and written. A
 * file that cannot be read is never written over, so that nothing is lost. */
#ifndef HAIRPIN_STORE_LOCKED_DIR_H
#define HAIRPIN_STORE_LOCKED_DIR_H

#include "base/lines.h"
#include "store/store.h"

typedef struct {
    Store *store;
    Path folder;
    const char *holds; /* what reports call its contents: "records" */
    int lock;
} LockedDir;

typedef enum { ROOT_CONFIG, ROOT_DATA } StoreRoot;

typedef enum {
    FILE_READ,
    FILE_ABSENT, /* there is no such file, or a damaged one has been set aside */
    /* The file is from a newer hairpin or cannot be read, and must not be replaced. */
    FILE_LEFT_ALONE,
} FileState;

/* Sets `error->newer` where the file is sound but of a later version. */
typedef bool FileReader(void *into, Source source, Error *error);

/* Opens a folder under a root of the store; `name` is "" for the root itself. To read, a missing
 * folder fails quietly. To write, it is made, and any failure is reported. */
bool locked_dir_open(LockedDir *dir, Store *store, StoreRoot root, const char *name,
                     const char *holds, bool to_write);

Path locked_dir_path(const LockedDir *dir, const char *name);
FileState locked_dir_read(LockedDir *dir, const char *name, size_t limit, FileReader *reader,
                          void *into);
bool locked_dir_write(LockedDir *dir, const char *name, const Buffer *contents);

/* Failure is reported. */
void locked_dir_delete(const LockedDir *dir, const char *name);

/* Makes a name in the folder a symbolic link to a file elsewhere. */
void locked_dir_link(LockedDir *dir, const char *name, const char *target);

/* For use in a FileReader: whether the file being read has this name. */
bool locked_dir_is_named(Source source, const char *name);

void locked_dir_close(LockedDir *dir);

#endif
