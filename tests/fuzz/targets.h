/* The fuzz targets. What a parser accepts is then used, since that is where a value that should
 * have been refused does its harm. */
#ifndef HAIRPIN_TESTS_FUZZ_TARGETS_H
#define HAIRPIN_TESTS_FUZZ_TARGETS_H

#include <stdint.h>

#include "base/lines.h"

typedef void FuzzTarget(Source source);

FuzzTarget fuzz_terminal, fuzz_track, fuzz_import, fuzz_circuit, fuzz_replay, fuzz_settings,
    fuzz_script, fuzz_options, fuzz_server, fuzz_client, fuzz_boards, fuzz_editor;

/* Each writes inputs to start from, in a folder for each target under `folder`. The client's has
 * one message of each kind that a real server sends, and the server's one of each request. */
void fuzz_write_wire_seeds(const char *folder);
void fuzz_write_board_seeds(const char *folder);

/* Frees the seed. */
void fuzz_save_seed(const char *folder, const char *name, Buffer *seed);

#endif
