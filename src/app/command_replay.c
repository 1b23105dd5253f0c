#include <stdlib.h>

#include "app/commands.h"
#include "app/headless.h"
#include "app/loop.h"
#include "app/screens.h"
#include "os/file.h"
#include "store/replays.h"

static bool run_again(const Replay *replay, const char *path, Race *race, Error *error)
{
    const Recording *const recording = &replay->recording;
    const int step = recording_verify(recording, &replay->track, race);
    if (step == 0)
        return true;
    error_set(error, "%s: step %d differs from the recording, %s s from the start", path, step,
              label_seconds(step * 1000 / SPORT_STEPS_PER_SECOND, 2).text);
    if (recording->rules != RACE_RULES)
        error_append(error, "; it was driven under rules %d, and these are rules %d",
                     recording->rules, RACE_RULES);
    return false;
}

/* A damaged file is still run, where it can be, since the step says more than the checksum. */
static bool verify(const char *path, Error *error)
{
    FileData data;
    if (!file_read(path, REPLAYFILE_BYTES_MAX, &data, error))
        return false;
    Replay replay;
    Error ignored;
    Race race;
    const bool intact = replayfile_read(&replay, file_source(path, data), error);
    const bool read = intact || replayfile_read_damaged(&replay, file_source(path, data), &ignored);
    const bool ok = read && run_again(&replay, path, &race, error) && intact;
    if (ok)
        headless_print(&race, &replay.recording);
    replayfile_free(&replay);
    free(data.bytes);
    return ok;
}

bool command_replay(const Options *options, const char *operand, Error *error)
{
    if (operand == NULL)
        return FAIL_USAGE(error, "'replay' needs a file; the menu lists those that you have saved");
    if (options->verify)
        return verify(operand, error);
    Replay replay;
    return replays_read(&replay, operand, error) &&
           loop_play(options, screen_replay(&replay), error);
}
