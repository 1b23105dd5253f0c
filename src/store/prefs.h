/* Reading and changing the lines of a settings file: the player's, or a host's. The caller
 * interprets their names and values. */
#ifndef HAIRPIN_STORE_PREFS_H
#define HAIRPIN_STORE_PREFS_H

#include "base/conf.h"
#include "base/version.h"
#include "store/locked_dir.h"

typedef struct {
    StoreRoot root;
    const char *name;
    TextFormat format;
} PrefsFile;

typedef struct {
    const char *name, *value;
} PrefsChange;

/* Takes one line's setting, and the version of the file's format. It may write to the value. */
typedef bool PrefsHandler(void *context, ConfLine line, int number, int version, Error *error);

Path prefs_file_path(const PrefsFile *file, const Store *store);

/* Passes every setting to the handler. A setting that it refuses is reported, and the rest still
 * count. */
void prefs_file_load(const PrefsFile *file, Store *store, PrefsHandler *handler, void *context);

/* Changes only these settings, in the file as it is now, so that edits by the player or by another
 * copy of the game are kept. If there is no file, it starts from the text `fresh`. */
bool prefs_file_change(const PrefsFile *file, Store *store, ConfEdit *edit,
                       const PrefsChange changes[], int count, const char *fresh);

/* The same three, for the player's own settings. */
Path prefs_path(const Store *store);
void prefs_load(Store *store, PrefsHandler *handler, void *context);
bool prefs_change(Store *store, const PrefsChange changes[], int count, const char *fresh);

#endif
