/* Reads the command line, and runs its command. */
#include "config.h"

#include <errno.h>
#include <signal.h>

#include "app/loop.h"
#include "app/settings.h"
#include "cli/track_source.h"
#include "modes/commands.h"
#include "os/clock.h"
#include "os/daemon.h"

enum { EXIT_USAGE = 2 };

static void print_commands(void)
{
    printf("Usage: hairpin [COMMAND] [OPTION]...\n"
           "A racing game for the terminal. With no command it opens the menu.\n\nCommands:\n");
    int width = 0;
    for (int i = 0; commands_name(i) != NULL; i++)
        width = greater_int(width, (int)strlen(commands_name(i)));
    const Command *command = NULL;
    for (int i = 0; (command = commands_named(i)) != NULL; i++)
        printf("  %-*s %-14s %s\n", width, command->name,
               command->operand != NULL ? command->operand : "", command->summary);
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
    arguments_print(stdout, command->groups, command->vehicles);
    printf("\nEach command has its own --help. The manual is hairpin(6).\n");
}

static bool settle_lap(const Command *command, Arguments *arguments, Store *store, Error *error)
{
    return !arguments_lap_could_be_laps(arguments, command->groups) ||
           ((command->groups & GROUP_IMPORT) != 0 &&
            track_source_may_import(store, arguments->operands[1])) ||
           arguments_take_lap_as_laps(arguments, error);
}

/* The command line is read a second time, so that it overrides the settings. */
static bool run_command(const Command *command, const Arguments *arguments, Store *store, int argc,
                        char *argv[], Error *error)
{
    Arguments unused = arguments_default();
    Settings settings = settings_default();
    if ((command->groups & GROUP_SCREEN) != 0)
        settings_load(&settings, store);
    if (!arguments_parse(&unused, &settings, argc, argv, error))
        return false;
    App app;
    app_start(&app, &settings, store);
    app.now = clock_now();
    const bool ok = command->run(&app, arguments, arguments->operands[1], error) &&
                    (app.depth == 0 || loop_play(&app, arguments->telemetry, error));
    app_finish(&app);
    return ok;
}

static bool run(Store *store, int argc, char *argv[], Error *error)
{
    Arguments arguments = arguments_default();
    Settings unused = settings_default();
    if (!arguments_parse(&arguments, &unused, argc, argv, error))
        return false;
    if (arguments.operands[0] != NULL && strcmp(arguments.operands[0], "help") == 0) {
        arguments.help = true;
        arguments.operands[0] = arguments.operands[1];
    }
    const Command *command = &title_command;
    if (arguments.operands[0] != NULL) {
        const int index = arguments_find(commands_name, "command", arguments.operands[0], error);
        if (index < 0)
            return false;
        command = commands_named(index);
    }
    if (arguments.help || arguments.version) {
        if (arguments.help)
            print_help(command);
        else
            printf("%s\n", PACKAGE_STRING);
        return true;
    }
    const int taken = command->operand == NULL ? 0 : 1 + (strchr(command->operand, ' ') != NULL);
    const char *const surplus =
        1 + taken < ARGUMENTS_OPERANDS_MAX ? arguments.operands[1 + taken] : arguments.surplus;
    if (surplus != NULL)
        return FAIL_USAGE(error, "unexpected argument '%.60s'", surplus);
    return settle_lap(command, &arguments, store, error) &&
           arguments_check_groups(&arguments, command->groups, command->name, error) &&
           run_command(command, &arguments, store, argc, argv, error);
}

int main(int argc, char *argv[])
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
