#include "modes/commands.h"

#define ADDRESS(name) &name##_command,
static const Command *const TABLE[] = {COMMANDS(ADDRESS)};

static const Command *find(int index, bool in_menu)
{
    for (int i = 0; i < COUNT_OF(TABLE); i++)
        if ((in_menu ? TABLE[i]->label : TABLE[i]->name) != NULL && index-- == 0)
            return TABLE[i];
    return NULL;
}

const Command *commands_named(int index)
{
    return find(index, false);
}

const Command *commands_in_menu(int index)
{
    return find(index, true);
}

const char *commands_name(int index)
{
    return commands_named(index) != NULL ? commands_named(index)->name : NULL;
}
