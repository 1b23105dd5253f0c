#include "config.h"

#include "modes/command_line.h"

#include <errno.h>
#include <signal.h>

#include "app/settings.h"
#include "modes/commands.h"
#include "os/daemon.h"

enum { EXIT_USAGE = 2 };

static void print_commands(void)
{
    printf("Usage: hairpin [COMMAND] [OPTION]...\n"
           "A racing game for the terminal. With no command it opens the menu.\n\nCommands:\n");
    const Command *command = NULL;
    for (int i = 0; (command = commands_named(i)) != NULL; i++)
        printf("  %-7s %-14s %s\n", command->name, command->operand != NULL ? command->operand : "",
               command->summary);
}

static void print_help(const Command *command)
{
    if (command == &title_command)
        print_commands();
    else
        printf("Usage: hairpin %s%s%s [OPTION]...\n%s.\n", command->name,
               command->operand != NULL ? " " : "",
               command->operand != NULL ? command->operand : "", command->summary);
    printf("\nOptions:\n");
    options_print(stdout, command->groups);
    printf("\nEach command has its own --help. The manual is hairpin(6).\n");
}

/* The command line is read a second time, so that it overrides the settings. */
static bool run_command(const Command *command, Store *store, int argc, char *argv[], Error *error)
{
    Options options = options_default();
    options.store = store;
    if ((command->groups & GROUP_SCREEN) != 0)
        settings_load(&options);
    return options_parse(&options, argc, argv, error) &&
           command->run(&options, options.operands[1], error);
}

static bool run(Store *store, int argc, char *argv[], Error *error)
{
    Options options = options_default();
    if (!options_parse(&options, argc, argv, error))
        return false;
    if (options.operands[0] != NULL && strcmp(options.operands[0], "help") == 0) {
        options.help = true;
        options.operands[0] = options.operands[1];
    }
    const Command *command = &title_command;
    if (options.operands[0] != NULL) {
        const int index = names_find(commands_name, "command", options.operands[0], error);
        if (index < 0) {
            error->usage = true;
            return false;
        }
        command = commands_named(index);
    }
    if (options.help || options.version) {
        if (options.help)
            print_help(command);
        else
            printf("%s\n", PACKAGE_STRING);
        return true;
    }
    const int taken = command->operand == NULL ? 0 : 1 + (strchr(command->operand, ' ') != NULL);
    const char *const surplus =
        1 + taken < OPTIONS_OPERANDS_MAX ? options.operands[1 + taken] : options.surplus;
    if (surplus != NULL)
        return FAIL_USAGE(error, "unexpected argument '%.60s'", surplus);
    return options_check_groups(&options, command->groups, command->name, error) &&
           run_command(command, store, argc, argv, error);
}

int command_line_run(int argc, char *argv[])
{
    Error error = {0};
    Store store = store_locate();
    daemon_remember_program(argv[0]);
    /* Past a limit on file size a write then fails, as it does on a full disk. */
    (void)signal(SIGXFSZ, SIG_IGN);
    bool ok = run(&store, argc, argv, &error);
    store_print_reports(&store, stderr);
    if (ok && (fflush(stdout) != 0 || ferror(stdout)))
        ok = FAIL(&error, "standard output: %s", strerror(errno));
    if (ok)
        return 0;
    (void)fprintf(stderr, "hairpin: %s\n", error.text);
    if (error.usage)
        (void)fprintf(stderr, "Try 'hairpin --help' for more information.\n");
    return error.usage ? EXIT_USAGE : 1;
}
