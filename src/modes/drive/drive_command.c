/* Free drive, in any vehicle. */
#include "app/loop.h"
#include "app/screens.h"
#include "cli/race_setup.h"
#include "modes/commands.h"

static bool run(const Options *options, const char *operand, Error *error)
{
    (void)operand;
    const Options settled = entry_settle(options, 0);
    const Vehicle *const vehicle = options_vehicle(options);
    Friction friction = FRICTION_NONE;
    return options_friction(options, vehicle, &friction, error) &&
           loop_play(&settled, drive_screen(&settled, vehicle, friction), error);
}

static void open_drive(App *app)
{
    const Options options = entry_settle(&app->options, 0);
    const Vehicle *const vehicle = options_vehicle(&options);
    app_push(app, drive_screen(&options, vehicle, vehicle->default_friction[options.tuning]));
}

const Command drive_command = {
    .name = "drive",
    .groups = GROUPS_PLAYING | GROUP_PHYSICS,
    .run = run,
    .summary = "Drive freely in the wrapping world",
    .label = "Free drive",
    .about = "Every vehicle, and no rules",
    .open = open_drive,
};
