/* The commands that open a screen. */
#include "app/commands.h"
#include "app/entry.h"
#include "app/headless.h"
#include "app/loop.h"
#include "app/origin.h"
#include "app/screens.h"
#include "base/names.h"
#include "os/file.h"
#include "os/save.h"
#include "store/replays.h"

static bool same_file(const char *a, const char *b)
{
    return a != NULL && b != NULL &&
           ((strcmp(a, b) == 0 && !file_exists(a)) || (file_same(a, b) && file_is_plain(a)));
}

/* Before the race, and not after it: what is to be written can be, and is not something read. */
static bool check_outputs(const Options *options, const char *track, Error *error)
{
    const char *const outputs[][2] = {{"--telemetry", options->telemetry},
                                      {"--record", options->record}};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        if (track != NULL && file_exists(track) && same_file(outputs[i][1], track))
            return FAIL_USAGE(error, "%s would overwrite the track %s", outputs[i][0], track);
        if (same_file(outputs[i][1], options->ghost))
            return FAIL_USAGE(error, "%s would overwrite the ghost %s", outputs[i][0],
                              options->ghost);
    }
    if (same_file(options->record, options->telemetry))
        return FAIL_USAGE(error, "--record and --telemetry name one file");
    return options->record == NULL || save_check(options->record, error);
}

bool command_title(const Options *options, const char *operand, Error *error)
{
    if (options->headless)
        return command_race(options, operand, error);
    return entry_check(options, NULL, error) && check_outputs(options, NULL, error) &&
           loop_play(options, screen_title(), error);
}

bool command_race(const Options *options, const char *operand, Error *error)
{
    Track track;
    Origin origin;
    if (!origin_find(&origin, options->store, operand, error) ||
        !check_outputs(options, origin_path(&origin), error) ||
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
           check_outputs(options, origin_path(origin), error);
}

bool command_trial(const Options *options, const char *operand, Error *error)
{
    Origin origin;
    if (!origin_find(&origin, options->store, operand, error))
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
        entry_check(&settled, &track, error) &&
        (options->headless ? headless_race(&settled, &track, error)
                           : loop_play(&settled, screen_trial(&settled, &track, &guest), error));
    ghost_free(&guest);
    track_free(&track);
    return ok;
}

bool command_cup(const Options *options, const char *operand, Error *error)
{
    const int index = operand != NULL ? names_find(builtin_cup_name, "cup", operand, error)
                                      : entry_cup_in_progress(options);
    error->usage = index < 0;
    if (index < 0 || !entry_check(options, NULL, error) || !check_outputs(options, NULL, error))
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
