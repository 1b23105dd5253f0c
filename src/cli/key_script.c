#include "cli/key_script.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/number.h"

enum { UP, DOWN, LEFT, RIGHT, PITCH_UP, PITCH_DOWN, ROLL_LEFT, ROLL_RIGHT, DRIFT, BOOST, ITEM };

/* Vehicles on the ground ignore pitch and roll. */
static const char *const KEYS[] = {
    [UP] = "up", [DOWN] = "down", [LEFT] = "left", [RIGHT] = "right", "pitch-up", "pitch-down",
    "roll-left", "roll-right",    "drift",         "boost",           "item",     "none",
};

static const char *key_name(int index)
{
    return index < COUNT_OF(KEYS) ? KEYS[index] : NULL;
}

static bool read_keys(char *line, Controls *controls, Error *error)
{
    bool held[COUNT_OF(KEYS)] = {false};
    const char *word = lines_word(&line, " +");
    if (word == NULL)
        return FAIL(error, "expected keys after the count, as in '30 up+left' or '30 none'");
    for (; word != NULL; word = lines_word(&line, " +")) {
        const int key = names_find(key_name, "key", word, error);
        if (key < 0)
            return false;
        held[key] = true;
    }
    *controls =
        controls_with_stick(controls_make(held[UP], held[DOWN], held[RIGHT] - held[LEFT]),
                            held[PITCH_UP] - held[PITCH_DOWN], held[ROLL_RIGHT] - held[ROLL_LEFT]);
    controls->drift = held[DRIFT];
    controls->boost = held[BOOST];
    controls->item = held[ITEM];
    return true;
}

static bool read_line(void *context, char *line, int number, Error *error)
{
    (void)number;
    KeyScript *const script = context;
    KeyScriptLine entry;
    if (!number_int(lines_word(&line, " "), "the count of steps", 0, KEY_SCRIPT_STEPS_MAX,
                    &entry.steps, error) ||
        !read_keys(line, &entry.controls, error))
        return false;
    script->steps += entry.steps;
    if (script->steps > KEY_SCRIPT_STEPS_MAX)
        return FAIL(error, "a script may have at most %d steps", KEY_SCRIPT_STEPS_MAX);
    script->lines =
        memory_reserve(script->lines, script->count + 1, &script->capacity, sizeof entry);
    script->lines[script->count++] = entry;
    return true;
}

bool key_script_read(KeyScript *script, Source source, Error *error)
{
    *script = (KeyScript){0};
    if (lines_read(source, read_line, script, error))
        return true;
    key_script_free(script);
    return false;
}

void key_script_free(KeyScript *script)
{
    free(script->lines);
    *script = (KeyScript){0};
}
