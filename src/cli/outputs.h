/* The files that a command line asks to have written. */
#ifndef HAIRPIN_CLI_OUTPUTS_H
#define HAIRPIN_CLI_OUTPUTS_H

#include "cli/arguments.h"

/* For before a race, and not after it: each can be written, and is nothing that is being read.
 * `track` is the command's operand, or NULL. */
bool outputs_check(const Options *options, const char *track, Error *error);

#endif
