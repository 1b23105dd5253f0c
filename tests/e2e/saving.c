/* Replays, records and settings, through the real command line and a real terminal. */
#include <signal.h>
#include <sys/stat.h>

#include "app/settings.h"
#include "os/folder.h"
#include "store/replays.h"
#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/menu.h"
#include "support/terminal/tracks.h"

#define HEADLESS(...) HAIRPIN("--autopilot", "--headless", __VA_ARGS__)

static const char *expect_failure(Words command, int status, const char *part)
{
    const Outcome outcome = child_run(command, "");
    EXPECT_IN(outcome.err, part);
    ck_assert_int_eq(outcome.status, status);
    return outcome.out;
}

static void write_settings(const char *text)
{
    Error error;
    ck_assert(folder_make(scratch_path("config/hairpin"), &error));
    scratch_write("config/hairpin/settings", text);
}

START_TEST(a_recorded_race_verifies_with_the_times_it_printed)
{
    static const char *const commands[] = {"race", "trial"};
    const char *const path = scratch_path("a.replay");
    const Outcome raced =
        child_run(HEADLESS(commands[_i], tracks_tiny(), "--record", path, "--name", "=1,2"), "");
    const Outcome verified = child_run(HAIRPIN("replay", "--verify", path), "");
    ck_assert(raced.status == 0 && verified.status == 0);
    EXPECT_IN(verified.out, "\"'=1,2\",car,1,");
    ck_assert_str_eq(verified.out, raced.out);

    Replay replay;
    Error error;
    ck_assert(replays_read(&replay, path, &error));
    replay.recording.runs[0].controls[76].throttle = 3;
    ck_assert(replays_write(path, &replay.track, &replay.recording, &error));
    replayfile_free(&replay);
    ck_assert_str_eq(expect_failure(HAIRPIN("replay", "--verify", path), 1, "step 77 differs"), "");
}
END_TEST

START_TEST(a_cup_records_each_race)
{
    ck_assert_int_eq(
        child_run(HEADLESS("cup", "--laps=1", "--rivals=1", "--record", scratch_path("c.replay")),
                  "")
            .status,
        0);
    const Outcome last = child_run(HAIRPIN("replay", "--verify", scratch_path("c-4.replay")), "");
    EXPECT_IN(last.out, ",ship,1,");
}
END_TEST

START_TEST(what_cannot_be_recorded_or_raced_is_refused_before_the_start)
{
    const char *const track = tracks_tiny();
    const char *const path = scratch_path("a.replay");
    ck_assert_int_eq(child_run(HEADLESS("trial", track, "--record", path), "").status, 0);
    expect_failure(HEADLESS("race", track, "--record", track), 2, "would overwrite the track");
    expect_failure(HEADLESS("trial", "--ghost", path, "--record", path), 2,
                   "would overwrite the ghost");
    expect_failure(HEADLESS("trial", "meadow", "--ghost", path), 1, "the replay is of Tiny");
    expect_failure(HEADLESS("trial", "--ghost", track), 1, "this is not a hairpin replay");
    expect_failure(HAIRPIN("replay", "--verify"), 2, "needs a file");
    ck_assert_str_eq(
        expect_failure(HEADLESS("race", "--record", scratch_path("no/a")), 1, "No such file"), "");
    struct stat status;
    ck_assert_int_eq(
        child_run(HEADLESS("trial", "--ghost", path, "--record", "/dev/null"), "").status, 0);
    ck_assert(stat("/dev/null", &status) == 0 && S_ISCHR(status.st_mode));
}
END_TEST

START_TEST(options_override_settings_and_a_fault_does_not_stop_the_game)
{
    write_settings("name = Filed\nfps = lots\n");
    const char *const filed = expect_failure(HEADLESS("race", tracks_tiny()), 0, "settings:2: fps");
    EXPECT_IN(filed, ",Filed,");
    const char *const given = child_run(HEADLESS("race", tracks_tiny(), "--name=Given"), "").out;
    EXPECT_IN(given, ",Given,");
}
END_TEST

START_TEST(a_lap_survives_a_kill_and_is_listed)
{
    const char *const track = scratch_write(
        "ring.track",
        "hairpin-track 1\nname @Ring\nworld 126 64\npoint 0 32\npoint 42 32\npoint 84 32\n");
    if (!expect_time_for("a lap by hand"))
        return;
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("trial", track, "--auto-throttle"));
    AWAIT_TEXT(pty, "Lap 2");
    AWAIT(pty, strstr(child_run(HAIRPIN("records"), "").out, "Ring") != NULL);
    ck_assert_int_eq(kill(pty->pid, SIGKILL), 0);
    const char *const csv = child_run(HAIRPIN("records"), "").out;
    EXPECT_IN(csv, "track,vehicle,time,sector1,sector2,sector3,medal,name,date,status,replay");
    EXPECT_IN(csv, "\n'@Ring,car,");
    EXPECT_IN(csv, ",current,");
    pty_harness_close(pty);
}
END_TEST

START_TEST(without_a_home_it_plays_on_and_says_so)
{
    const PtyHarnessSetup setup = {.environment =
                                       WORDS("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")};
    PtyHarness *const pty = pty_harness_start(setup, HAIRPIN("trial"));
    AWAIT(pty,
          pty_harness_shows(pty, "there is no home folder") && pty_harness_shows(pty, IN_RACE));
    pty_harness_send(pty, "qy");
    AWAIT(pty, pty->ended && pty_harness_shows(pty, "hairpin: records cannot be saved"));
    expect_end(pty, 0);
}
END_TEST

START_TEST(a_setting_takes_effect_at_once_and_is_saved)
{
    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("race"));
    AWAIT_TEXT(pty, IN_RACE);
    pty_harness_send(pty, MENU_KEY_PAUSE MENU_KEY_UP MENU_KEY_UP MENU_KEY_UP MENU_KEY_SELECT);
    AWAIT(pty, pty_harness_shows(pty, "Glyphs") && pty_harness_shows(pty, "┌"));
    for (int row = 0; row < SETTING_GLYPHS; row++)
        pty_harness_send(pty, "j");
    pty_harness_send(pty, "h");
    AWAIT(pty, pty_harness_shows(pty, "+--") && !pty_harness_shows(pty, "┌"));
    expect_same_repaint(pty);
    pty_harness_send(pty, "jjjjjl");
    AWAIT(pty, strstr(scratch_read(scratch_path("config/hairpin/settings")),
                      "\nglyphs = ascii\nmouse = off\n") != NULL);
    ck_assert_int_eq(kill(pty->pid, SIGTERM), 0);
    expect_end(pty, -SIGTERM);
}
END_TEST

RUNNER_SUITE(saving_suite)
{
    const RunnerTest tests[] = {
        {a_recorded_race_verifies_with_the_times_it_printed, 2},
        {a_cup_records_each_race, 1},
        {what_cannot_be_recorded_or_raced_is_refused_before_the_start, 1},
        {options_override_settings_and_a_fault_does_not_stop_the_game, 1},
        {a_lap_survives_a_kill_and_is_listed, 1},
        {without_a_home_it_plays_on_and_says_so, 1},
        {a_setting_takes_effect_at_once_and_is_saved, 1},
        {NULL, 0},
    };
    return runner_suite("saving", tests);
}
