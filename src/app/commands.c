#include "config.h"

#include "app/commands.h"

#include <errno.h>
#include <signal.h>

#include "app/settings.h"

enum { EXIT_USAGE = 2 };
enum { PLAYING = GROUP_VEHICLE | GROUP_SEED | GROUP_TELEMETRY | GROUP_SCREEN };
enum { RACING = PLAYING | GROUP_RACE | GROUP_RIVALS };

typedef struct {
    const char *name;
    const char *operand; /* as --help shows it; NULL if it takes none */
    unsigned groups;
    CommandRun *run;
    const char *summary;
} Command;

static const Command TITLE = {"hairpin", NULL, RACING, command_title, NULL};

static const Command COMMANDS[] = {
    {"race", "[TRACK]", RACING | GROUP_IMPORT, command_race,
     "Race on a built-in track or a track file"},
    {"cup", "[NAME]", RACING, command_cup, "Race a championship of four tracks"},
    {"trial", "[TRACK]", PLAYING | GROUP_RACE | GROUP_GHOST | GROUP_WATCH | GROUP_IMPORT,
     command_trial, "Race the clock, your best lap and the medal times"},
    {"fly", "[COURSE]", PLAYING | GROUP_RACE | GROUP_GHOST | GROUP_WATCH, command_fly,
     "Fly a timed course of rings"},
    {"puck", "[COURSE]", GROUP_SCREEN | GROUP_SEED | GROUP_RACE | GROUP_GHOST | GROUP_PLAYERS,
     command_puck, "Play puck golf"},
    {"replay", "FILE", GROUP_SCREEN | GROUP_VERIFY, command_replay, "Watch a replay, or verify it"},
    {"records", NULL, 0, command_records, "List your best laps; as CSV when piped"},
    {"drive", NULL, PLAYING, command_drive, "Drive freely in the wrapping world"},
    {"join", "[ROOM]", GROUP_JOIN | GROUP_TELEMETRY | GROUP_SCREEN, command_join,
     "Race other people on this host"},
    {"serve", NULL, GROUP_SERVE, command_serve, "Hold rooms for people to race in"},
    {"kiosk", NULL, GROUP_KIOSK, command_kiosk, "Take a guest from sshd; see hairpin-host(7)"},
    {"keys", NULL, GROUP_SCREEN, command_keys,
     "Show what the terminal sends, and what is made of it"},
    {"track", "ACTION [TRACK]", GROUP_IMPORT | GROUP_GENERATE | GROUP_SEED, command_track,
     "Work on tracks: list, show, check, import or generate"},
    {"sim", "[SCRIPT]", GROUP_VEHICLE | GROUP_SEED | GROUP_LAUNCH, command_sim,
     "Step a vehicle through a key script, and print CSV"},
};

const char *commands_name(int index)
{
    return index < COUNT_OF(COMMANDS) ? COMMANDS[index].name : NULL;
}

static void print_help(const Command *command)
{
    if (command == &TITLE) {
        printf("Usage: hairpin [COMMAND] [OPTION]...\n"
               "A racing game for the terminal. With no command it opens the menu.\n\nCommands:\n");
        for (int i = 0; i < COUNT_OF(COMMANDS); i++)
            printf("  %-7s %-14s %s\n", COMMANDS[i].name,
                   COMMANDS[i].operand != NULL ? COMMANDS[i].operand : "", COMMANDS[i].summary);
    } else {
        printf("Usage: hairpin %s%s%s [OPTION]...\n%s.\n", command->name,
               command->operand != NULL ? " " : "",
               command->operand != NULL ? command->operand : "", command->summary);
    }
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
    const Command *command = &TITLE;
    if (options.operands[0] != NULL) {
        const int index = names_find(commands_name, "command", options.operands[0], error);
        if (index < 0) {
            error->usage = true;
            return false;
        }
        command = &COMMANDS[index];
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

int commands_main(int argc, char *argv[])
{
    Error error = {0};
    Store store = store_locate();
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
