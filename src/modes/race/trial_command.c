/* Time trials, on the ground and in the air. */
#include "app/loop.h"
#include "app/screens.h"
#include "cli/headless.h"
#include "cli/outputs.h"
#include "cli/race_setup.h"
#include "cli/track_source.h"
#include "modes/commands.h"

#include "os/clock.h"
#include "os/file.h"
#include "store/replays.h"
#include "track/daily.h"
#include "workshop/generate/generate.h"

/* The ghost brings its own track and vehicle, unless the player names them. */
static bool take_rival(Options *options, const char *operand, Track *track, Ghost *rival,
                       Error *error)
{
    Replay replay;
    if (!replays_read(&replay, options->ghost, error))
        return false;
    bool ok = ghost_take(rival, &replay.recording, &replay.track) ||
              FAIL(error, "%s: the replay has no whole lap to race against", options->ghost);
    if (options->vehicle == NULL &&
        plan_allows(&replay.track.info, recording_vehicle(&replay.recording)))
        options->vehicle = recording_vehicle(&replay.recording);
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

static bool check_trial(const Options *options, const TrackSource *source, Error *error)
{
    if (options->watch && options->headless)
        return FAIL_USAGE(error, "--watch does not apply with --headless");
    if (options->watch && (track_source_path(source) == NULL ||
                           (file_exists(source->path.text) && !file_is_plain(source->path.text))))
        return FAIL_USAGE(error, "--watch needs a file to watch");
    return (track_source_path(source) != NULL || track_source_refuse_import(options, error)) &&
           outputs_check(options, track_source_path(source), error);
}

static bool time_laps(const Options *options, const char *operand, bool in_air, Error *error)
{
    TrackSource source;
    if (!(in_air ? track_source_find_air : track_source_find)(&source, options->store, operand,
                                                              error))
        return false;
    Options settled = entry_settle(options, 0);
    settled.trial = true;
    settled.track_path = track_source_path(&source);
    Track track = {0};
    Ghost rival = {0};
    const bool ok =
        check_trial(options, &source, error) &&
        ((operand == NULL && options->ghost != NULL) ||
         track_source_load(&track, &source, options, error)) &&
        (options->ghost == NULL || take_rival(&settled, operand, &track, &rival, error)) &&
        (!in_air || track.info.air ||
         FAIL_USAGE(error, "%s is not an air course; 'hairpin trial' has it", track.info.name)) &&
        entry_check(&settled, &track, error) &&
        (options->headless ? headless_race(&settled, &track, error)
                           : loop_play(&settled, trial_screen(&settled, &track, &rival), error));
    ghost_free(&rival);
    track_free(&track);
    return ok;
}

static bool run_trial(const Options *options, const char *operand, Error *error)
{
    return time_laps(options, operand, false, error);
}

static bool run_fly(const Options *options, const char *operand, Error *error)
{
    return time_laps(options, operand, true, error);
}

static Screen *start(const Options *options, Track *track, int event)
{
    (void)event;
    return trial_screen(options, track, NULL);
}

static void open_trial(App *app)
{
    static const Setup setup = {"Time trial: choose a track", SETUP_TRACKS, 0, start};
    app_push(app, setup_screen(app, &setup));
}

static void open_fly(App *app)
{
    static const Setup setup = {"Air race: choose a course", SETUP_AIR_COURSES, 0, start};
    app_push(app, setup_screen(app, &setup));
}

const Command trial_command = {
    .name = "trial",
    .operand = "[TRACK]",
    .groups = GROUPS_PLAYING | GROUP_RACE | GROUP_LAPS | GROUP_GHOST | GROUP_WATCH | GROUP_IMPORT |
              GROUP_AIR,
    .run = run_trial,
    .summary = "Race the clock, your best lap and the medal times",
    .label = "Time trial",
    .about = "Beat your ghost, and win medals",
    .open = open_trial,
};

const Command fly_command = {
    .name = "fly",
    .operand = "[COURSE]",
    .groups = GROUPS_PLAYING | GROUP_RACE | GROUP_LAPS | GROUP_GHOST | GROUP_WATCH | GROUP_ONLY_AIR,
    .run = run_fly,
    .summary = "Fly a timed course of rings",
    .label = "Air race",
    .about = "Fly the rings against the clock",
    .open = open_fly,
};

static void open_daily(App *app)
{
    const Options options = entry_settle(&app->options, 0);
    Track track = generate_daily(daily_day_at(clock_wall()));
    app_push(app, trial_screen(&options, &track, NULL));
}

const Command daily_command = {
    .label = "Today's track",
    .about = "A new time trial every day",
    .open = open_daily,
};
