/* A way into the game: a word on the command line, an entry in the menu, or both. */
#ifndef HAIRPIN_CLI_COMMAND_H
#define HAIRPIN_CLI_COMMAND_H

#include "app/app.h"
#include "cli/arguments.h"

/* A command either does all its work, or pushes the screen that the game then starts from. */
typedef bool CommandRun(App *app, const Arguments *arguments, const char *operand, Error *error);

typedef struct {
    /* On the command line, if it has a name. */
    const char *name;
    const char *operand;     /* as --help shows it; NULL if it takes none */
    unsigned groups;         /* the GROUP_* bits of the options that it takes */
    VehicleFilter *vehicles; /* those that it can use; NULL for all */
    CommandRun *run;
    const char *summary; /* one line for --help */

    /* In the menu, if it has a label. The arguments outlast every screen. */
    const char *label;
    const char *about; /* one line under the menu */
    void (*open)(App *app, const Arguments *arguments);
} Command;

#endif
