/* The fuzz targets. What a parser accepts is then used, since that is where a value that should
 * have been refused does its harm. */
#ifndef HAIRPIN_TESTS_FUZZ_TARGETS_H
#define HAIRPIN_TESTS_FUZZ_TARGETS_H

#include <stdint.h>

#include "base/lines.h"

typedef void FuzzTarget(Source source);

FuzzTarget fuzz_terminal, fuzz_track, fuzz_import, fuzz_circuit, fuzz_replay, fuzz_settings,
    fuzz_script, fuzz_options, fuzz_server, fuzz_client;

/* One message of each kind that a real server sends in a race, for fuzz_client to start from. */
Buffer fuzz_client_seed(void);

#endif
