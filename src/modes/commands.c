#include "modes/commands.h"

#define ADDRESS(name) {.command = &name##_command},
#define HEADING(group, text) {.label = (group), .about = (text)},
static const struct {
    const Command *command; /* NULL in the heading of a group */
    const char *label, *about;
} TABLE[] = {COMMANDS(ADDRESS, HEADING)};

const Command *commands_named(int index)
{
    for (int i = 0; i < COUNT_OF(TABLE); i++)
        if (TABLE[i].command != NULL && TABLE[i].command->name != NULL && index-- == 0)
            return TABLE[i].command;
    return NULL;
}

const char *commands_name(int index)
{
    return commands_named(index) != NULL ? commands_named(index)->name : NULL;
}

static MenuRow group_at(int heading)
{
    MenuRow row = {TABLE[heading].label, TABLE[heading].about, .is_group = true};
    for (int i = heading + 1; i < COUNT_OF(TABLE) && TABLE[i].command != NULL; i++)
        if (TABLE[i].command->label != NULL && row.count < COMMANDS_GROUP_MAX)
            row.entries[row.count++] = TABLE[i].command;
    return row;
}

MenuRow commands_menu_row(int index)
{
    bool grouped = false;
    for (int i = 0; i < COUNT_OF(TABLE); i++) {
        const Command *const command = TABLE[i].command;
        grouped = grouped || command == NULL;
        if (command == NULL && index-- == 0)
            return group_at(i);
        if (!grouped && command->label != NULL && index-- == 0)
            return (MenuRow){command->label, command->about, .entries = {command}, .count = 1};
    }
    return (MenuRow){0};
}

int commands_menu_rows(void)
{
    int count = 0;
    while (commands_menu_row(count).label != NULL)
        count++;
    return count;
}

MenuPlace commands_menu_place(const char *label)
{
    for (int index = 0; index < commands_menu_rows(); index++) {
        const MenuRow row = commands_menu_row(index);
        for (int i = 0; i < row.count; i++)
            if (strcmp(row.entries[i]->label, label) == 0)
                return (MenuPlace){index, row.is_group ? i : -1};
    }
    return (MenuPlace){-1, -1};
}
