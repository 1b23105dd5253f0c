/* Watching a replay, or verifying it. */
#include <stdlib.h>

#include "cli/command.h"
#include "cli/headless.h"
#include "modes/golf/golf_play.h"
#include "modes/library/library_screen.h"
#include "os/file.h"
#include "replay/replayfile.h"

/* Rules are to blame only if they are not among those that can be run, from 1 to `newest`. */
static bool judge(const char *name, int step, int rules, int newest, Error *error)
{
    if (step == 0)
        return true;
    error_set(error, "%s: step %d differs from the recording", name, step);
    if (rules < 1 || rules > newest)
        error_append(error, "; it was made under rules %d, which this hairpin does not have",
                     rules);
    return false;
}

/* A file with a wrong checksum is still simulated if it parses, since naming the first step that
 * differs is more use than naming the checksum. */
static bool verify_race(Source source, Error *error)
{
    Replay replay;
    Race race;
    const bool intact = replayfile_read(&replay, source, error);
    const bool ok = (intact || replayfile_read_damaged(&replay, source, &(Error){0})) &&
                    judge(source.name, recording_verify(&replay.recording, &replay.track, &race),
                          replay.recording.rules, RACE_RULES, error) &&
                    intact;
    if (ok)
        headless_print(&race, &replay.recording);
    replayfile_free(&replay);
    return ok;
}

static bool verify_golf(Source source, Error *error)
{
    GolfReplay replay;
    const bool intact = roundfile_read(&replay, source, TRUST_CHECKSUM, error);
    const bool ok = (intact || roundfile_read(&replay, source, TRUST_ANYTHING, &(Error){0})) &&
                    judge(source.name, golf_round_verify(&replay.course, &replay.log),
                          replay.log.rules, GOLF_RULES, error) &&
                    intact;
    if (ok)
        golf_play_print(&replay);
    roundfile_free(&replay);
    return ok;
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    if (operand == NULL)
        return FAIL_USAGE(error, "'replay' needs a file; the menu lists those that you have saved");
    FileData data;
    if (!file_read(operand, ENVELOPE_BYTES_MAX, &data, error))
        return false;
    const Source source = file_source(operand, data);
    Screen *const viewer = arguments->verify ? NULL : library_screen_viewer(source, false, error);
    const bool verified =
        arguments->verify &&
        (envelope_game(source) == GAME_GOLF ? verify_golf : verify_race)(source, error);
    free(data.bytes);
    if (viewer != NULL)
        app_push(app, viewer);
    return verified || viewer != NULL;
}

static void open_library(App *app, const Arguments *arguments)
{
    app_push(app, library_screen(LIBRARY_REPLAYS, arguments));
}

const Command replay_command = {
    .name = "replay",
    .operand = "FILE",
    .groups = GROUP_SCREEN | GROUP_VERIFY,
    .run = run,
    .summary = "Watch a replay, or verify it",
    .label = "Replays",
    .about = "Those that you have saved",
    .open = open_library,
};
