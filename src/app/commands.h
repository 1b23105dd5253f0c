/* The commands. Each returns false with an error, and lives in a command_*.c of its own. */
#ifndef HAIRPIN_APP_COMMANDS_H
#define HAIRPIN_APP_COMMANDS_H

#include "app/options.h"

typedef bool CommandRun(const Options *options, const char *operand, Error *error);

CommandRun command_title, command_race, command_cup, command_trial, command_fly, command_puck,
    command_replay, command_records, command_drive, command_keys, command_sim, command_track;

CommandRun command_join, command_serve, command_kiosk;

/* Runs a command line, prints any error, and returns the exit status. */
int commands_main(int argc, char *argv[]);

/* NULL past the last. */
const char *commands_name(int index);

#endif
