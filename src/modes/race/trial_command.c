/* Time trials, on the ground and in the air. */
#include "cli/argument_checks.h"
#include "cli/command.h"
#include "cli/headless.h"
#include "modes/race/race_screen.h"
#include "modes/race/setup_screen.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/replays.h"
#include "track/daily.h"
#include "workshop/generate/generate.h"

/* The ghost brings its own track and vehicle, unless the player names them. */
static bool take_rival(Arguments *arguments, const char *operand, Track *track, Ghost *rival,
                       Error *error)
{
    Replay replay;
    if (!replays_read(&replay, arguments->ghost, error))
        return false;
    bool ok = ghost_take(rival, &replay.recording, &replay.track) ||
              FAIL(error, "%s: the replay has no whole lap to race against", arguments->ghost);
    if (arguments->race.vehicle == NULL &&
        plan_allows(&replay.track.info, recording_vehicle(&replay.recording)))
        arguments->race.vehicle = recording_vehicle(&replay.recording);
    if (ok && operand == NULL && arguments->race.reverse && !replay.track.reversed)
        ok = FAIL_USAGE(error, "%s: the replay was not driven in reverse", arguments->ghost);
    if (operand == NULL) {
        *track = replay.track;
        replay.track = (Track){0};
    } else if (ok && track->fingerprint != replay.track.fingerprint) {
        ok = FAIL(error,
                  "%s: the replay is of %s, which is not this %s; leave the track out to race on "
                  "the replay's own",
                  arguments->ghost, replay.track.info.name, track->info.name);
    }
    replayfile_free(&replay);
    return ok;
}

static bool check_trial(const Arguments *arguments, const TrackSource *source, Error *error)
{
    if (arguments->hot_reload && arguments->headless)
        return FAIL_USAGE(error, "--watch does not apply with --headless");
    if (arguments->hot_reload &&
        (track_source_path(source) == NULL ||
         (file_exists(source->path.text) && !file_is_plain(source->path.text))))
        return FAIL_USAGE(error, "--watch needs a file to watch");
    return (track_source_path(source) != NULL ||
            track_source_refuse_import(arguments->import, error)) &&
           argument_checks_outputs(arguments, track_source_path(source), error);
}

/* `asked` is a copy of the arguments, in which a ghost may choose the vehicle. */
static bool time_laps(App *app, Arguments asked, const char *operand, bool in_air, Error *error)
{
    RacePlay play = {.run = asked.run, .hot_reload = asked.hot_reload};
    if (!(in_air ? track_source_find_air : track_source_find)(&play.source, app->store, operand,
                                                              error))
        return false;
    play.source.import = asked.import;
    Track track = {0};
    Ghost rival = {0};
    bool ok =
        check_trial(&asked, &play.source, error) &&
        ((operand == NULL && asked.ghost != NULL) ||
         (track_source_open(&track, &play.source, asked.headless ? app->store : &app->held,
                            error) &&
          race_setup_turn(asked.race, &track, error))) &&
        (asked.ghost == NULL || take_rival(&asked, operand, &track, &rival, error)) &&
        (!in_air || track.info.air ||
         FAIL_USAGE(error, "%s is not an air course; 'hairpin trial' has it", track.info.name)) &&
        argument_checks_race(&asked, &track, FORMAT_TRIAL, error);
    if (ok) {
        play.reload_choices = race_setup_settle(asked.race, 0);
        const RaceSpec spec = race_setup_spec(play.reload_choices, &track, FORMAT_TRIAL);
        if (asked.headless)
            ok = headless_race(&asked, app->settings.name, app->store, spec, error);
        else
            app_push(app, race_screen(app, &track, spec, &play, &rival));
    }
    ghost_free(&rival);
    track_free(&track);
    return ok;
}

static bool is_steered(const Vehicle *vehicle)
{
    return !vehicle->launched;
}

static bool flies(const Vehicle *vehicle)
{
    return vehicle->flies;
}

static bool run_trial(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    return time_laps(app, *arguments, operand, false, error);
}

static bool run_fly(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    return time_laps(app, *arguments, operand, true, error);
}

static void open_trial(App *app, const Arguments *arguments)
{
    static const Setup setup = {"Time trial", "Time trial: choose a track", SETUP_TRACKS, 0,
                                setup_screen_start_trial};
    app_push(app, setup_screen(app, &setup, arguments));
}

static void open_fly(App *app, const Arguments *arguments)
{
    static const Setup setup = {"Air race", "Air race: choose a course", SETUP_AIR_COURSES, 0,
                                setup_screen_start_trial};
    app_push(app, setup_screen(app, &setup, arguments));
}

const Command trial_command = {
    .name = "trial",
    .operand = "[TRACK]",
    .groups = GROUPS_PLAYING | GROUP_RACE | GROUP_LAPS | GROUP_GHOST | GROUP_WATCH | GROUP_IMPORT |
              GROUP_REVERSE,
    .vehicles = is_steered,
    .run = run_trial,
    .summary = "Race the clock, your best lap and the medal times",
    .label = "Time trial",
    .about = "Beat your ghost, and win medals",
    .open = open_trial,
};

const Command fly_command = {
    .name = "fly",
    .operand = "[COURSE]",
    .groups = GROUPS_PLAYING | GROUP_RACE | GROUP_LAPS | GROUP_GHOST | GROUP_WATCH,
    .vehicles = flies,
    .run = run_fly,
    .summary = "Fly a timed course of rings",
    .label = "Air race",
    .about = "Fly the rings against the clock",
    .open = open_fly,
};

static void open_daily(App *app, const Arguments *arguments)
{
    Track track = generate_daily(daily_day_at(clock_wall()));
    Error obstacle;
    const bool turned = race_setup_turn(arguments->race, &track, &obstacle);
    app_push(app, race_screen_trial(app, &track, arguments->race, arguments->run, NULL));
    if (!turned)
        app_say(app, obstacle.text);
}

const Command daily_command = {
    .label = "Today's track",
    .about = "A new time trial every day",
    .open = open_daily,
};
