/* The commands that open a screen. */
#include "app/commands.h"
#include "app/entry.h"
#include "app/headless.h"
#include "app/loop.h"
#include "app/screens.h"
#include "base/names.h"
#include "os/file.h"

bool command_title(const Options *options, const char *operand, Error *error)
{
    if (options->headless)
        return command_race(options, operand, error);
    return entry_check(options, NULL, error) && loop_play(options, screen_title(), error);
}

bool command_race(const Options *options, const char *operand, Error *error)
{
    if (operand != NULL && options->telemetry != NULL && file_same(operand, options->telemetry))
        return FAIL_USAGE(error, "--telemetry would overwrite the track %s", operand);
    Track track;
    if (!entry_track(&track, operand, error))
        return false;
    const Options settled = entry_settle(options, ENTRY_RIVALS);
    const bool ok =
        entry_check(options, &track, error) &&
        (options->headless ? headless_race(&settled, &track, error)
                           : loop_play(&settled, screen_race(&settled, &track, NULL), error));
    track_free(&track);
    return ok;
}

bool command_cup(const Options *options, const char *operand, Error *error)
{
    const int index = operand != NULL ? names_find(builtin_cup_name, "cup", operand, error) : 0;
    error->usage = index < 0;
    if (index < 0 || !entry_check(options, NULL, error))
        return false;
    const Options settled = entry_settle(options, ENTRY_CUP_RIVALS);
    if (options->headless)
        return headless_cup(&settled, builtin_cup(index), error);
    return loop_play(&settled, screen_cup(&settled, builtin_cup(index)), error);
}

bool command_drive(const Options *options, const char *operand, Error *error)
{
    (void)operand;
    const Options settled = entry_settle(options, 0);
    const Vehicle *const vehicle = options_vehicle(options);
    Friction friction = FRICTION_NONE;
    return options_friction(options, vehicle, &friction, error) &&
           loop_play(&settled, screen_drive(&settled, vehicle, friction), error);
}

bool command_keys(const Options *options, const char *operand, Error *error)
{
    (void)operand;
    return loop_play(options, screen_keys(), error);
}
