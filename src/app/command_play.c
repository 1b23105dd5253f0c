/* The commands that open a screen. */
#include "app/commands.h"
#include "app/entry.h"
#include "app/headless.h"
#include "app/loop.h"
#include "app/origin.h"
#include "app/outputs.h"
#include "app/screens.h"
#include "base/names.h"

#include "os/file.h"
#include "store/replays.h"

bool command_title(const Options *options, const char *operand, Error *error)
{
    if (options->headless)
        return command_race(options, operand, error);
    return entry_check(options, NULL, error) && outputs_check(options, NULL, error) &&
           loop_play(options, screen_title(), error);
}

bool command_race(const Options *options, const char *operand, Error *error)
{
    Track track;
    Origin origin;
    if (!origin_find(&origin, options->store, operand, error) ||
        !outputs_check(options, origin_path(&origin), error) ||
        !origin_load(&track, &origin, options, error))
        return false;
    const Options settled = entry_settle(options, ENTRY_RIVALS);
    const bool ok =
        entry_check(options, &track, error) &&
        (options->headless ? headless_race(&settled, &track, error)
                           : loop_play(&settled, screen_race(&settled, &track, NULL), error));
    track_free(&track);
    return ok;
}

/* The ghost brings its own track and vehicle, unless the player names them. */
static bool take_guest(Options *options, const char *operand, Track *track, Ghost *guest,
                       Error *error)
{
    Replay replay;
    if (!replays_read(&replay, options->ghost, error))
        return false;
    bool ok = ghost_take(guest, &replay.recording, &replay.track) ||
              FAIL(error, "%s: the replay has no whole lap to race against", options->ghost);
    if (options->vehicle == NULL && plan_allows(&replay.track.info, replay.recording.vehicle))
        options->vehicle = replay.recording.vehicle;
    if (operand == NULL) {
        *track = replay.track;
        replay.track = (Track){0};
    } else if (ok && track->fingerprint != replay.track.fingerprint) {
        ok = FAIL(error,
                  "%s: the replay is of %s, which is not this %s; leave the track out to race on "
                  "the replay's own",
                  options->ghost, replay.track.info.name, track->info.name);
    }
    replayfile_free(&replay);
    return ok;
}

static bool check_trial(const Options *options, const Origin *origin, Error *error)
{
    if (options->watch && options->headless)
        return FAIL_USAGE(error, "--watch does not apply with --headless");
    if (options->watch && (origin_path(origin) == NULL ||
                           (file_exists(origin->path.text) && !file_is_plain(origin->path.text))))
        return FAIL_USAGE(error, "--watch needs a file to watch");
    return (origin_path(origin) != NULL || origin_refuse_import(options, error)) &&
           outputs_check(options, origin_path(origin), error);
}

static bool time_laps(const Options *options, const char *operand, bool in_air, Error *error)
{
    Origin origin;
    if (!(in_air ? origin_find_air : origin_find)(&origin, options->store, operand, error))
        return false;
    Options settled = entry_settle(options, 0);
    settled.trial = true;
    settled.track_path = origin_path(&origin);
    Track track = {0};
    Ghost guest = {0};
    const bool ok =
        check_trial(options, &origin, error) &&
        ((operand == NULL && options->ghost != NULL) ||
         origin_load(&track, &origin, options, error)) &&
        (options->ghost == NULL || take_guest(&settled, operand, &track, &guest, error)) &&
        (!in_air || track.info.air ||
         FAIL_USAGE(error, "%s is not an air course; 'hairpin trial' has it", track.info.name)) &&
        entry_check(&settled, &track, error) &&
        (options->headless ? headless_race(&settled, &track, error)
                           : loop_play(&settled, screen_trial(&settled, &track, &guest), error));
    ghost_free(&guest);
    track_free(&track);
    return ok;
}

bool command_trial(const Options *options, const char *operand, Error *error)
{
    return time_laps(options, operand, false, error);
}

bool command_fly(const Options *options, const char *operand, Error *error)
{
    return time_laps(options, operand, true, error);
}

bool command_cup(const Options *options, const char *operand, Error *error)
{
    const int index = operand != NULL ? names_find(builtin_cup_name, "cup", operand, error)
                                      : entry_cup_in_progress(options);
    error->usage = index < 0;
    if (index < 0 || !entry_check(options, NULL, error) || !outputs_check(options, NULL, error))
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
