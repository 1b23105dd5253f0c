/* Where the player's files are. Trouble with them never stops the game: it is collected as reports,
 * for the screen and then for standard error. A function that loads, saves or reports also takes
 * NULL for the Store, and then does nothing. */
#ifndef HAIRPIN_STORE_STORE_H
#define HAIRPIN_STORE_STORE_H

#include <stdio.h>

#include "base/buffer.h"
#include "base/digest.h"
#include "os/folder.h"
#include "os/path.h"

typedef struct {
    Path config, data; /* empty where there is no home */
    bool guest;        /* an ssh user of the kiosk, who has a quota and is shown no paths */
    Digest guest_key;  /* of that guest's ssh key */
    Buffer reports;    /* each ends with a NUL */
} Store;

/* Finds the player's folders from the environment, without touching any file. */
Store store_locate(void);

static inline bool store_is_guest(const Store *store)
{
    return store != NULL && store->guest;
}

/* The path of a name under the data folder. Empty where there is no such folder. */
Path store_data_path(const Store *store, const char *name);

/* Fails, with the reason that a store has no folders. */
bool store_refuse_homeless(const Store *store, Error *error);

/* As folder_list, but a failure is reported. */
FolderList store_list(Store *store, const char *folder, const char *pattern);
/* Adds a report, unless the same report has been made already. */
void store_report(Store *store, const char *format, ...) PRINTF_LIKE(2, 3);

/* The report at a place, which starts at 0 and is moved past it. NULL after the last. */
const char *store_next_report(const Store *store, size_t *place);

/* Moves the reports of one store to another. */
void store_merge_reports(Store *store, Store *from);

/* Prints the reports, and forgets them. */
void store_print_reports(Store *store, FILE *out);

#endif
