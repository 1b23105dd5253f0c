/* The lines of the settings file that bind keys: "key-throttle = Up w k". */
#ifndef HAIRPIN_APP_SETTINGS_KEYS_H
#define HAIRPIN_APP_SETTINGS_KEYS_H

#include "base/conf.h"
#include "input/bindings.h"
#include "store/store.h"
#include "ui/label.h"

/* Gathered before any is applied, so that two actions can swap keys. Starts zeroed. */
typedef struct {
    KeySet keys[ACTION_COUNT];
    int lines[ACTION_COUNT]; /* 0 where the file has none */
} KeyLines;

Label settings_keys_name(Action action);

/* Whether a setting's name is that of a key. */
bool settings_keys_owns(const char *name);

/* Refuses a key that an earlier line has given to another action. */
bool settings_keys_read(KeyLines *lines, ConfLine line, int number, Error *error);

/* A line wins a key from a default, unless that is its last. Either way the conflict is reported.
 * An action for which bindings_gives_way holds gives its defaults up in silence, and takes spare
 * keys. */
Keymap settings_keys_apply(const KeyLines *lines, Store *store);

/* Adds the defaults as comments. */
void settings_keys_describe(Buffer *out);

#endif
