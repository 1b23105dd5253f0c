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
    unsigned groups;         /* of options */
    VehicleFilter *vehicles; /* those that it can use; NULL for all */
    CommandRun *run;
    const char *summary;

    /* In the menu, if it has a label. The arguments outlast every screen. */
    const char *label;
    const char *about;
    void (*open)(App *app, const Arguments *arguments);
} Command;

#endif
