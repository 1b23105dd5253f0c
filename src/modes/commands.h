/* Every way into the game. The command line, --help and the title's menu all read this one list. */
#ifndef HAIRPIN_MODES_COMMANDS_H
#define HAIRPIN_MODES_COMMANDS_H

#include "cli/command.h"

/* ROW(race) is race_command. They are offered in this order. In the menu, a command with a label
 * stands in the GROUP above it, or by itself if it comes before them all. */
/* clang-format off */
#define COMMANDS(ROW, GROUP) \
    ROW(career) \
    GROUP("Race", "Against bots, or other people") \
        ROW(quick_race) ROW(race) ROW(item_race) ROW(pair_race) ROW(cup) ROW(join) \
    GROUP("Time attack", "Alone, against the clock") \
        ROW(trial) ROW(daily) ROW(fly) ROW(boards) \
    GROUP("Free play", "A playground, golf, and the track editor") \
        ROW(drive) ROW(puck) ROW(edit) \
    GROUP("Library", "Your records and replays") \
        ROW(records) ROW(replay) ROW(trophies) \
    GROUP("Options", "Settings, and a test of the keys") \
        ROW(settings) ROW(keys) \
    ROW(track) ROW(sim) ROW(serve) ROW(kiosk) ROW(host)
/* clang-format on */

#define COMMAND_DECLARE(name) extern const Command name##_command;
#define COMMAND_NO_GROUP(label, about)
COMMANDS(COMMAND_DECLARE, COMMAND_NO_GROUP)

/* For a command line that names none. */
extern const Command title_command;

/* Those with a name. Each is NULL past the last. */
const Command *commands_named(int index);
const char *commands_name(int index);

enum { COMMANDS_GROUP_MAX = 8 };

/* A row of the menu: a group, or a command that stands by itself. */
typedef struct {
    const char *label, *about; /* NULL past the last row */
    bool is_group;
    const Command *entries[COMMANDS_GROUP_MAX];
    int count;
} MenuRow;

typedef struct {
    int row;
    int entry; /* in the row's group, or -1 for the row itself */
} MenuPlace;

MenuRow commands_menu_row(int index);
int commands_menu_rows(void);

/* Where the menu has the command with a label. The row is -1 if it has none. */
MenuPlace commands_menu_place(const char *label);

#endif
