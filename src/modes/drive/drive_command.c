/* Free drive, in any vehicle. */
#include "cli/command.h"
#include "modes/drive/drive_screen.h"
#include "modes/drive/flight_screen.h"
#include "modes/drive/sandbox_screen.h"

static Screen *screen_for(FreeDrive drive, const Vehicle *vehicle, Friction friction)
{
    if (vehicle_drives(vehicle))
        return drive_screen(drive, vehicle, friction);
    return vehicle->flies ? flight_screen(drive) : sandbox_screen(drive, friction);
}

static void next_vehicle(App *app, FreeDrive drive, const Vehicle *current)
{
    const Vehicle *const next =
        vehicle_at((vehicle_index(current) + 1) % names_count(vehicle_name));
    app_pop(app);
    app_push(app, screen_for(drive, next, next->default_friction[drive.tuning]));
}

static void start(App *app, const Arguments *arguments, Friction friction)
{
    const FreeDrive drive = {.tuning = arguments->tuning,
                             .seed = race_setup_settle(arguments->race, 0).seed,
                             .next_vehicle = next_vehicle};
    app_push(app, screen_for(drive, arguments_vehicle(arguments), friction));
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)operand;
    Friction friction = FRICTION_NONE;
    if (!arguments_friction(arguments, arguments_vehicle(arguments), &friction, error))
        return false;
    start(app, arguments, friction);
    return true;
}

static void open_drive(App *app, const Arguments *arguments)
{
    start(app, arguments, arguments_vehicle(arguments)->default_friction[arguments->tuning]);
}

const Command drive_command = {
    .name = "drive",
    .groups = GROUPS_PLAYING | GROUP_PHYSICS,
    .run = run,
    .summary = "Drive freely in the wrapping world",
    .label = "Free drive",
    .about = "Cones, ramps and a drift score",
    .open = open_drive,
};
