/* Reading and changing the settings file's lines. The caller interprets their names and values. */
#ifndef HAIRPIN_STORE_PREFS_H
#define HAIRPIN_STORE_PREFS_H

#include "base/conf.h"
#include "store/store.h"

enum { PREFS_VERSION = 1, PREFS_BYTES_MAX = 1 << 20 };

typedef struct {
    const char *name, *value;
} PrefsChange;

/* Takes one line's setting, and the version of the file's format. It may write to the value. */
typedef bool PrefsHandler(void *context, ConfLine line, int number, int version, Error *error);

Path prefs_path(const Store *store);

/* Passes every setting to the handler. A setting that it refuses is reported, and the rest still
 * count. */
void prefs_load(Store *store, PrefsHandler *handler, void *context);

/* Changes only these settings, in the file as it is now, so that edits by the player or by another
 * copy of the game are kept. If there is no file, it starts from the text `fresh`. */
bool prefs_change(Store *store, const PrefsChange changes[], int count, const char *fresh);

#endif
