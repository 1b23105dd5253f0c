/* Key scripts: each line is a count of steps and the keys held during them. */
#ifndef HAIRPIN_CLI_KEY_SCRIPT_H
#define HAIRPIN_CLI_KEY_SCRIPT_H

#include "base/lines.h"
#include "physics/controls.h"

enum { KEY_SCRIPT_STEPS_MAX = 10000000, KEY_SCRIPT_BYTES_MAX = 16 << 20 };

typedef struct {
    int steps;
    Controls controls;
} KeyScriptLine;

typedef struct {
    KeyScriptLine *lines;
    size_t count, capacity;
    int steps;
} KeyScript;

/* On failure there is nothing to free. */
bool key_script_read(KeyScript *script, Source source, Error *error);
void key_script_free(KeyScript *script);

#endif
