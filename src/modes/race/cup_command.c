/* A championship of four races. */
#include "cli/argument_checks.h"
#include "cli/command.h"
#include "cli/headless.h"
#include "modes/race/cup_screen.h"
#include "modes/race/setup_screen.h"
#include "store/cups.h"

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    int index = operand == NULL && !arguments->run.autopilot
                    ? cups_in_progress(app->store, arguments->race.players)
                    : 0;
    if (operand != NULL)
        index = arguments_find(builtin_cup_name, "cup", operand, error);
    if (index < 0 || !argument_checks_players(arguments, error) ||
        !argument_checks_race(arguments, NULL, FORMAT_CIRCUIT, error) ||
        !race_setup_check_cup(arguments->race, builtin_cup(index), error) ||
        !argument_checks_outputs(arguments, NULL, error))
        return false;
    if (arguments->headless)
        return headless_cup(arguments, app->settings.name, app->store, builtin_cup(index), error);
    app_push(app, cup_screen(app, builtin_cup(index),
                             race_setup_settle(arguments->race, RIVALS_IN_A_CUP), arguments->run));
    return true;
}

static Screen *start(App *app, const Picked *picked)
{
    return cup_screen(app, builtin_cup(picked->event), picked->choices, picked->run);
}

static void open_setup(App *app, const Arguments *arguments)
{
    static const Setup setup = {"Choose a cup", NULL, SETUP_CUPS, RIVALS_IN_A_CUP, start};
    app_push(app, setup_screen(app, &setup, arguments));
}

const Command cup_command = {
    .name = "cup",
    .operand = "[NAME]",
    .groups = GROUPS_RACING | GROUP_PLAYERS,
    .vehicles = vehicle_drives,
    .run = run,
    .summary = "Race a championship of four tracks",
    .label = "Cup",
    .about = "Four races, for points",
    .open = open_setup,
};
