/* Key scripts: each line is a count of steps and the keys held during them. */
#ifndef HAIRPIN_CLI_KEY_SCRIPT_H
#define HAIRPIN_CLI_KEY_SCRIPT_H

#include "base/lines.h"
#include "physics/controls.h"

enum { SCRIPT_STEPS_MAX = 10000000, SCRIPT_BYTES_MAX = 16 << 20 };

typedef struct {
    int steps;
    Controls controls;
} ScriptLine;

typedef struct {
    ScriptLine *lines;
    size_t count, capacity;
    int steps;
} Script;

/* On failure there is nothing to free. */
bool script_read(Script *script, Source source, Error *error);
void script_free(Script *script);

#endif
