/* The files in tests/data are in the formats as released. Every later hairpin must open them, and
 * the replays must verify under every compiler, whatever number the rules have by then. */
#include <stdlib.h>

#include "app/settings.h"
#include "boards/board.h"
#include "golf/golffile.h"
#include "golf/roundfile.h"
#include "os/file.h"
#include "race/cupfile.h"
#include "replay/playback.h"
#include "replay/replayfile.h"
#include "support/runner.h"
#include "support/scratch.h"

static const struct {
    const char *name;
    uint64_t fingerprint;
    int time;
} RACES[] = {
    {"format-1-race.replay", UINT64_C(0xa0609d7d0a2dfaf7), 18164},
    {"format-1-trial.replay", UINT64_C(0x14763881017d5d7f), 14449},
    {"format-1-flight.replay", UINT64_C(0x1cd6589cc138dc8e), 38278},
};

static FileData sample(const char *name)
{
    FileData data;
    Error error;
    ck_assert_msg(file_read(runner_source_path(path_format("tests/data/%s", name).text), 1 << 20,
                            &data, &error),
                  "%s", error.text);
    return data;
}

START_TEST(a_stored_race_plays_back_and_verifies)
{
    const FileData data = sample(RACES[_i].name);
    Replay replay;
    Error error;
    Race race;
    RaceEvents events;
    ck_assert_msg(replayfile_read(&replay, file_source("sample", data), &error), "%s", error.text);
    const Recording *const recording = &replay.recording;
    playback_race(recording, &replay.track, recording->step_count, &race, &events);
    ck_assert_msg(replay.track.fingerprint == RACES[_i].fingerprint &&
                      race.racers[recording->player].finish_time == RACES[_i].time,
                  "0x%016llx, %d", (unsigned long long)replay.track.fingerprint,
                  race.racers[recording->player].finish_time);
    ck_assert_int_eq(recording->rules, 1);
    ck_assert_int_eq(recording_verify(recording, &replay.track, &race), 0);
    replayfile_free(&replay);
    free(data.bytes);
}
END_TEST

START_TEST(a_stored_round_of_golf_adds_up_and_verifies)
{
    const FileData data = sample("format-1-golf.replay");
    GolfReplay replay;
    Error error;
    ck_assert_msg(roundfile_read(&replay, file_source("sample", data), TRUST_CHECKSUM, &error),
                  "%s", error.text);
    const GolfRound round = golf_round_after(&replay.course, &replay.log, replay.log.shot_count);
    ck_assert(round.over && golf_round_total(&round, 0) == 16);
    ck_assert_msg(golf_course_fingerprint(&replay.course) == UINT64_C(0xc630c496ce9fafab),
                  "0x%016llx", (unsigned long long)golf_course_fingerprint(&replay.course));
    ck_assert_int_eq(replay.log.rules, 1);
    ck_assert_int_eq(golf_round_verify(&replay.course, &replay.log), 0);
    roundfile_free(&replay);
    free(data.bytes);
}
END_TEST

START_TEST(stored_settings_and_a_stored_cup_open)
{
    Store store = {.config = path_format("%s", scratch_path("."))};
    Settings settings = settings_default();
    scratch_write("settings", scratch_read(runner_source_path("tests/data/format-1.settings")));
    settings_load(&settings, &store);
    ck_assert_msg(store.reports.size == 0, "%s", store.reports.bytes);
    ck_assert_str_eq(settings.name, "Car #7");
    ck_assert(settings.terminal.frames_per_second == 30 && settings.pad.no_leveller &&
              settings.pad.repeat_delay == 250);
    ck_assert_int_eq(bindings_action(&settings.pad.keymap, (Key){.code = 'i'}), ACTION_THROTTLE);

    const FileData data = sample("format-1.cup");
    SavedCup saved;
    Error error;
    ck_assert_msg(cupfile_read(&saved, file_source("sample", data), &error), "%s", error.text);
    ck_assert(saved.cup.races_run == 2 && saved.cup.points[1] == 18 &&
              saved.difficulty == DIFFICULTY_HARD);
    free(data.bytes);
}
END_TEST

START_TEST(a_stored_leaderboard_opens)
{
    const FileData data = sample("format-1.board");
    Board board;
    Error error;
    ck_assert_msg(board_read(&board, file_source("sample", data), &error), "%s", error.text);
    ck_assert(board.count == 2 && board.laps[0].time == 14900 && board.laps[1].person == 7);
    ck_assert_str_eq(board.laps[1].name, "Second");
    ck_assert(board.ghost.pose_count == 2 && board.ghost.poses[1].y == 500);
    board_free(&board);
    free(data.bytes);
}
END_TEST

RUNNER_SUITE(samples_suite)
{
    const RunnerTest tests[] = {{a_stored_race_plays_back_and_verifies, COUNT_OF(RACES)},
                                {a_stored_round_of_golf_adds_up_and_verifies, 1},
                                {stored_settings_and_a_stored_cup_open, 1},
                                {a_stored_leaderboard_opens, 1},
                                {NULL, 0}};
    return runner_suite("samples", tests);
}
