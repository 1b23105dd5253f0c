/* Puck golf. */
#include <stdlib.h>

#include "cli/argument_checks.h"
#include "cli/command.h"
#include "golf/golfer.h"
#include "golf/golffile.h"
#include "modes/golf/golf_play.h"
#include "modes/golf/golf_screen.h"
#include "modes/golf/golf_setup_screen.h"
#include "os/file.h"
#include "os/save.h"
#include "track/builtin.h"

static bool read_course(GolfCourse *course, const char *name, Error *error)
{
    const int index = name != NULL ? names_find(builtin_golf_name, "course", name, error) : 0;
    if (index >= 0)
        return golffile_read_builtin(course, index, error);
    if (strpbrk(name, "/.") == NULL && !file_exists(name)) {
        error_append(error, ", or give the path of a course file");
        error->usage = true;
        return false;
    }
    FileData data;
    const bool ok = file_read(name, GOLFFILE_BYTES_MAX, &data, error) &&
                    golffile_read(course, file_source(name, data), error);
    free(data.bytes);
    return ok;
}

/* The ghost brings its own course, unless the player names one. */
static bool read_course_and_rival(const char *ghost, const char *name, GolfReplay *into,
                                  Error *error)
{
    if (ghost == NULL)
        return read_course(&into->course, name, error);
    FileData data;
    GolfCourse named = {0};
    const bool ok =
        file_read(ghost, ENVELOPE_BYTES_MAX, &data, error) &&
        roundfile_read(into, file_source(ghost, data), TRUST_CHECKSUM, error) &&
        (name == NULL ||
         (read_course(&named, name, error) &&
          (golf_course_fingerprint(&named) == golf_course_fingerprint(&into->course) ||
           FAIL(
               error,
               "%s: the replay is of another course; leave the course out to play the replay's own",
               ghost))));
    golf_course_free(&named);
    free(data.bytes);
    return ok;
}

static bool play_headless(const Arguments *arguments, const char *name, const GolfCourse *course,
                          Error *error)
{
    GolfReplay played = {*course, golf_play_log(arguments->players, name)};
    GolfLog *const log = &played.log;
    for (GolfRound round; round = golf_round_after(course, log, log->shot_count), !round.over;)
        golf_round_play(&round, course,
                        golfer_aim(&course->holes[round.hole], round.lies[round.player]), log);
    golf_play_print(&played);
    Buffer bytes = {0};
    roundfile_write(&bytes, course, log);
    const bool ok =
        arguments->run.record == NULL || save_file(arguments->run.record, &bytes, error);
    buffer_free(&bytes);
    golf_round_free(log);
    return ok;
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    if (arguments->players > GOLF_PLAYERS_MAX)
        return FAIL_USAGE(error, "golf is for 1 to %d players", GOLF_PLAYERS_MAX);

    GolfReplay rival = {0};
    bool ok = argument_checks_outputs(arguments, operand, error) &&
              read_course_and_rival(arguments->ghost, operand, &rival, error);
    const GolfSetup setup = {arguments->run, arguments->players,
                             rival.course.builtin[0] == '\0' ? operand : NULL};
    if (ok && arguments->headless)
        ok = play_headless(arguments, app->settings.name, &rival.course, error);
    else if (ok)
        app_push(app, golf_screen(app, setup, &rival.course, &rival.log));
    roundfile_free(&rival);
    return ok;
}

static void open_setup(App *app, const Arguments *arguments)
{
    app_push(app, golf_setup_screen(arguments->run));
}

const Command puck_command = {
    .name = "puck",
    .operand = "[COURSE]",
    .groups = GROUP_SCREEN | GROUP_SEED | GROUP_RACE | GROUP_GHOST | GROUP_PLAYERS,
    .run = run,
    .summary = "Play puck golf",
    .label = "Puck golf",
    .about = "Nine holes, for one to four",
    .open = open_setup,
};
