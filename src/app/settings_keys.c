#include "app/settings_keys.h"

#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "store/prefs.h"

static const char PREFIX[] = "key-";

static const char *action_name(int action)
{
    return bindings_at((Action)action)->name;
}

static const char *rebindable_name(int index)
{
    const Action action = bindings_rebindable(index);
    return action != ACTION_NONE ? bindings_at(action)->name : NULL;
}

Label settings_keys_name(Action action)
{
    return label_format("%s%s", PREFIX, bindings_at(action)->name);
}

bool settings_keys_owns(const char *name)
{
    return text_starts(name, PREFIX);
}

static bool check_free(const KeyLines *lines, int action, Chord chord, Error *error)
{
    for (int other = 0; other < ACTION_COUNT; other++) {
        const bool fixed = bindings_at((Action)other)->kind == ACTION_KIND_TERMINAL;
        const KeySet *const keys =
            fixed ? &bindings_at((Action)other)->defaults : &lines->keys[other];
        for (int i = 0; i < BINDING_KEYS_MAX && other != action; i++)
            if (keys->chords[i] == chord && bindings_clash((Action)action, (Action)other))
                return FAIL(error, "%s cannot be %s, since it is already %s",
                            keyname_of(chord).text, action_name(action),
                            bindings_at((Action)other)->name);
    }
    return true;
}

bool settings_keys_read(KeyLines *lines, ConfLine line, int number, Error *error)
{
    const int index = names_find(rebindable_name, "action", line.name + strlen(PREFIX), error);
    if (index < 0)
        return false;
    const int action = (int)bindings_rebindable(index);
    KeySet keys = {{0}};
    int count = 0;
    for (const char *word; (word = lines_word(&line.value, " ,")) != NULL; count++) {
        if (count == BINDING_KEYS_MAX)
            return FAIL(error, "an action may have at most %d keys", BINDING_KEYS_MAX);
        if (!keyname_read(word, &keys.chords[count], error) ||
            !check_free(lines, action, keys.chords[count], error))
            return false;
    }
    if (count == 0)
        return FAIL(error, "%s needs a key", line.name);
    lines->keys[action] = keys;
    lines->lines[action] = number;
    return true;
}

static Keymap keymap_of(const KeyLines *lines)
{
    Keymap keymap = {0};
    for (int action = 0; action < ACTION_COUNT; action++)
        if (lines->lines[action] > 0)
            bindings_set(&keymap, (Action)action, lines->keys[action]);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (lines->lines[action] == 0 && bindings_gives_way(action))
            bindings_set_or_spare(&keymap, action, bindings_at(action)->defaults);
    return keymap;
}

/* Drops a line that leaves another action with no key, and returns whether there was one. */
static bool drop_line_that_strands(KeyLines *lines, Store *store)
{
    const Keymap keymap = keymap_of(lines);
    for (int loser = 0; loser < ACTION_COUNT; loser++) {
        if (bindings_keys(&keymap, (Action)loser)->chords[0] != 0)
            continue;
        const Chord chord = bindings_at((Action)loser)->defaults.chords[0];
        const Action taker = bindings_owner(&keymap, chord, (Action)loser);
        store_report(store, "%s:%d: %s cannot be %s, since %s would have no key; set %s too",
                     prefs_path(store).text, lines->lines[taker], keyname_of(chord).text,
                     action_name((int)taker), action_name(loser),
                     settings_keys_name((Action)loser).text);
        lines->lines[taker] = 0;
        return true;
    }
    return false;
}

Keymap settings_keys_apply(const KeyLines *lines, Store *store)
{
    KeyLines kept = *lines;
    while (drop_line_that_strands(&kept, store))
        continue;
    const Keymap keymap = keymap_of(&kept);
    for (int action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < BINDING_KEYS_MAX && kept.lines[action] == 0; i++) {
            const Chord chord = bindings_at((Action)action)->defaults.chords[i];
            const Action owner = bindings_owner(&keymap, chord, (Action)action);
            if (owner != ACTION_NONE && (int)owner != action && !bindings_gives_way((Action)action))
                store_report(store, "%s:%d: %s is now %s, and no longer %s; set %s to agree",
                             prefs_path(store).text, kept.lines[owner], keyname_of(chord).text,
                             action_name((int)owner), action_name(action),
                             settings_keys_name((Action)action).text);
        }
    }
    return keymap;
}

void settings_keys_describe(Buffer *out)
{
    buffer_format(out, "\n# Up to %d keys for each action.\n", BINDING_KEYS_MAX);
    Action action;
    for (int i = 0; (action = bindings_rebindable(i)) != ACTION_NONE; i++)
        buffer_format(out, "#%s = %s\n", settings_keys_name(action).text,
                      bindings_names(&bindings_at(action)->defaults).text);
}
