/* A championship of four races. */
#include "app/loop.h"
#include "app/screens.h"
#include "cli/headless.h"
#include "cli/outputs.h"
#include "cli/race_setup.h"
#include "modes/commands.h"

static bool run(const Options *options, const char *operand, Error *error)
{
    const int index = operand != NULL ? names_find(builtin_cup_name, "cup", operand, error)
                                      : entry_cup_in_progress(options);
    error->usage = index < 0;
    if (index < 0 || !entry_check(options, NULL, error) || !outputs_check(options, NULL, error))
        return false;
    const Options settled = entry_settle(options, ENTRY_CUP_RIVALS);
    if (options->headless)
        return headless_cup(&settled, builtin_cup(index), error);
    return loop_play(&settled, cup_screen(&settled, builtin_cup(index)), error);
}

static Screen *start(const Options *options, Track *track, int event)
{
    (void)track;
    return cup_screen(options, builtin_cup(event));
}

static void open_setup(App *app)
{
    static const Setup setup = {"Choose a cup", SETUP_CUPS, ENTRY_CUP_RIVALS, start};
    app_push(app, setup_screen(app, &setup));
}

const Command cup_command = {
    .name = "cup",
    .operand = "[NAME]",
    .groups = GROUPS_RACING,
    .run = run,
    .summary = "Race a championship of four tracks",
    .label = "Cup",
    .about = "Four races, for points",
    .open = open_setup,
};
