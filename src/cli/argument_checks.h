/* Refusing a command line before its race starts, and not after it. */
#ifndef HAIRPIN_CLI_ARGUMENT_CHECKS_H
#define HAIRPIN_CLI_ARGUMENT_CHECKS_H

#include "cli/arguments.h"

/* Each file that is to be written can be, and is nothing that is being read. `track` is the path of
 * the command's operand, or NULL. */
bool argument_checks_outputs(const Arguments *arguments, const char *track, Error *error);

/* Refuses what no race allows and, if there is a track, a vehicle or a format that it is not for.
 */
bool argument_checks_race(const Arguments *arguments, const Track *track, RaceFormat format,
                          Error *error);

/* For a race or a cup, whose --players are all at this terminal. */
bool argument_checks_players(const Arguments *arguments, Error *error);

#endif
