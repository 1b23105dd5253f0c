/* Every way into the game. The command line, --help and the title's menu all read this one list. */
#ifndef HAIRPIN_MODES_COMMANDS_H
#define HAIRPIN_MODES_COMMANDS_H

#include "cli/command.h"

/* ROW(race) is race_command. They are offered in this order. */
/* clang-format off */
#define COMMANDS(ROW) \
    ROW(quick_race) ROW(race) ROW(trial) ROW(cup) ROW(fly) ROW(puck) ROW(drive) ROW(daily) \
    ROW(join) ROW(records) ROW(replay) ROW(settings) ROW(keys) \
    ROW(track) ROW(sim) ROW(serve) ROW(kiosk)
/* clang-format on */

#define COMMAND_DECLARE(name) extern const Command name##_command;
COMMANDS(COMMAND_DECLARE)

/* For a command line that names none. */
extern const Command title_command;

/* Those with a name, and those with a label. Each is NULL past the last. */
const Command *commands_named(int index);
const Command *commands_in_menu(int index);
const char *commands_name(int index);

#endif
