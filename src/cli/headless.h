/* Races with no terminal, at full speed, whose results are CSV on standard output. */
#ifndef HAIRPIN_CLI_HEADLESS_H
#define HAIRPIN_CLI_HEADLESS_H

#include "cli/arguments.h"
#include "track/builtin.h"

/* The results, with the names that the recording has. */
void headless_print(const Race *race, const Recording *recording);

bool headless_race(const Arguments *arguments, const char *player, Store *store, RaceSpec spec,
                   Error *error);

/* Each race's rows, with two more columns: the track, and the points so far. */
bool headless_cup(const Arguments *arguments, const char *player, Store *store,
                  const BuiltinCup *plan, Error *error);

#endif
