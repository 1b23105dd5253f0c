/* The track command, and circuits given to the others, through the real program. */
#include <unistd.h>

#include "base/scalar.h"
#include "os/folder.h"
#include "support/child.h"
#include "support/import_checks.h"
#include "support/runner.h"
#include "support/scratch.h"

#define HEADLESS(...) HAIRPIN(__VA_ARGS__, "--headless", "--autopilot", "--laps", "1")

static Outcome run(Words command, const char *input, int status)
{
    const Outcome outcome = child_run(command, input);
    ck_assert_msg(outcome.status == status, "status %d: %.900s", outcome.status, outcome.err);
    return outcome;
}

START_TEST(an_import_races_as_the_track_file_that_it_writes)
{
    const char *const csv = scratch_write("Dent.csv", DENTED_CSV);
    const Outcome import =
        run(HAIRPIN("track", "import", csv, "--scale", "0.7", "--width", "12"), "", 0);
    ASSERT_CONTAINS(import.err, "Source: a lap of 1300 m, from 8 points\n");
    ASSERT_CONTAINS(import.err, "Scaled by 0.7");
    ASSERT_CONTAINS(import.err, "Made the road 12 m wide");
    ASSERT_CONTAINS(import.err, "with no rescue");
    ASSERT_CONTAINS(import.out, "\nname Dent\n");
    const char *const replay = scratch_path("dent.replay");
    const char *const direct =
        run(HEADLESS("race", csv, "--scale", "0.7", "--width", "12", "--record", replay), "", 0)
            .out;
    ck_assert_str_eq(direct,
                     run(HEADLESS("race", scratch_write("a.track", import.out)), "", 0).out);
    ASSERT_CONTAINS(run(HEADLESS("trial", csv), "", 0).out, "\n1,You,car,1,");
    ck_assert_int_eq(unlink(csv), 0);
    (void)run(HAIRPIN("replay", "--verify", replay), "", 0);
}
END_TEST

START_TEST(lap_given_with_a_circuit_never_sets_the_length_of_the_race)
{
    const char *const csv = scratch_write("Dent.csv", DENTED_CSV);
    const Outcome outcome = run(
        HAIRPIN(_i == 0 ? "race" : "trial", csv, "--headless", "--autopilot", "--lap", "2"), "", 1);
    ASSERT_CONTAINS(outcome.err, "there is no lap 2");
}
END_TEST

START_TEST(a_doubtful_circuit_warns_wherever_it_is_used)
{
    const char *const csv = scratch_write("Tenths.csv", "x,y\n0,0\n3500,0\n3500,2000\n0,2000\n");
    const char *const warning = "Tenths.csv: warning: a lap of 11000 m is unlikely";
    ASSERT_CONTAINS(run(HEADLESS("race", csv, "--scale", "0.1", "--rivals", "0"), "", 0).err,
                    warning);
    ASSERT_CONTAINS(run(HEADLESS("trial", csv, "--scale", "0.1"), "", 0).err, warning);
    ASSERT_CONTAINS(run(HAIRPIN("track", "check", csv, "--scale", "0.1"), "", 0).err, warning);
    ASSERT_CONTAINS(run(HAIRPIN("track", "show", csv), "", 0).err, warning);
    ck_assert_str_eq(run(HEADLESS("trial", csv, "--units", "dm"), "", 0).err, "");
    const Outcome import =
        run(HAIRPIN("track", "import", csv, "--units", "dm", "--reverse"), "", 0);
    ASSERT_CONTAINS(import.err, "Source: a lap of 1100 m");
    ASSERT_CONTAINS(import.out, "\nname Tenths reversed\n");
}
END_TEST

START_TEST(a_generated_track_can_be_piped_to_the_check)
{
    const Outcome made =
        run(HAIRPIN("track", "generate", "--world", "torus", "--length", "short"), "", 0);
    ASSERT_CONTAINS(made.out, "\nworld ");
    const char *const checked = run(HAIRPIN("track", "check", "-"), made.out, 0).out;
    ASSERT_CONTAINS(checked, "No faults");
    ASSERT_CONTAINS(checked, "Medals in the kart: author ");
    const char *const seed = made.err + strlen("Seed ");
    ck_assert_str_eq(made.out,
                     run(HAIRPIN("track", "generate", "--world", "torus", "--length", "short",
                                 "--seed", scratch_format("%.*s", (int)strcspn(seed, "\n"), seed)),
                         "", 0)
                         .out);
}
END_TEST

START_TEST(the_check_prints_each_fault)
{
    const char *const path = scratch_write("bad.track", HEADER "theme moon\n" OVAL "laps many\n");
    const char *const said = run(HAIRPIN("track", "check", path), "", 1).err;
    ASSERT_CONTAINS(said, "bad.track:2: unknown theme 'moon'");
    ASSERT_CONTAINS(said, "bad.track:8: laps must be");
    ASSERT_CONTAINS(said, "bad.track: 2 faults\n");
}
END_TEST

START_TEST(show_draws_a_map_and_lists_the_corners)
{
    const char *const path = scratch_write("oval.track", HEADER "name Oval\n" OVAL);
    const char *const shown = run(HAIRPIN("track", "show", path), "", 0).out;
    ASSERT_CONTAINS(shown, "Oval: 548 m, 4 corners");
    ASSERT_CONTAINS(shown, " right       90    30 m\n");
    const char *const map = strstr(shown, "\n\n");
    const char *const table = strstr(shown, "Corner");
    ck_assert(map != NULL && table != NULL && table - map > 500);
    for (const char *sign = ">1234"; *sign != '\0' && map != NULL; sign++)
        ck_assert_msg(memchr(map, *sign, (size_t)(table - map)) != NULL, "no %c", *sign);
}
END_TEST

START_TEST(the_players_tracks_go_by_name_and_a_broken_one_harms_no_other)
{
    const char *folder = NULL;
    for (Words home = child_homes(); *home != NULL; home++)
        if (strncmp(*home, "XDG_DATA_HOME=", strlen("XDG_DATA_HOME=")) == 0)
            folder = scratch_format("%s/hairpin/tracks/", strchr(*home, '=') + 1);
    Error error;
    ck_assert(folder != NULL && folder_make(folder, &error));
    ck_assert_int_eq(symlink(folder, scratch_path("own")), 0);
    const char *const mine = scratch_write("own/Mine.track", HEADER RING);
    (void)scratch_write("own/meadow.track", HEADER RING);
    (void)scratch_write("own/bad.track", HEADER "point 1\n");
    (void)scratch_write("own/dent.CSV", DENTED_CSV);
    (void)scratch_write("own/notes.txt", "");
    const Outcome list = run(HAIRPIN("track", "list"), "", 0);
    ASSERT_CONTAINS(list.out, "\ndaily\nbad\ndent\nmeadow.track\nMine\n");
    ASSERT_CONTAINS(list.err, "bad.track:2: expected 'point");
    ASSERT_CONTAINS(run(HEADLESS("race", "mine"), "", 0).out, ",You,");
    ASSERT_CONTAINS(run(HAIRPIN("track", "show", "meadow.track"), "", 0).out, "Untitled: 138 m");
    ASSERT_CONTAINS(run(HEADLESS("race", "bad"), "", 1).err, "bad.track:2: ");
    ASSERT_CONTAINS(run(HEADLESS("race", "mien"), "", 2).err, "daily, bad, dent");
    ASSERT_CONTAINS(run(HEADLESS("race", "mine", "--record", mine), "", 2).err, "would overwrite");
}
END_TEST

static const struct {
    const char *says, *words[6];
} MISTAKES[] = {
    {"'track show' needs a track", {"track", "show"}},
    {"'track import' needs a CSV", {"track", "import"}},
    {"unexpected argument 'meadow'", {"track", "list", "meadow"}},
    {"unexpected argument '7'", {"track", "generate", "7"}},
    {"--scale does not apply to 'track generate'", {"track", "generate", "--scale", "2"}},
    {"--seed does not apply to 'track check'", {"track", "check", "meadow", "--seed", "2"}},
    {"--world does not apply to 'track import'", {"track", "import", "a", "--world", "flat"}},
    {"--width applies only to a circuit", {"track", "show", "daily", "--width", "12"}},
    {"--scale applies only to a circuit", {"race", "--scale", "2"}},
    {"--scale applies only to a circuit", {"track", "check", "-", "--scale", "2"}},
    {"--laps sets the length of a race", {"race", "--lap", "2", "--laps", "3"}},
    {"--lap applies only to a circuit", {"track", "show", "meadow", "--lap", "2"}},
    {"--lap does not apply to 'drive'", {"drive", "--lap", "2"}},
    {"--laps must be", {"race", "--lap", "100"}},
    {"--units applies only to a circuit", {"trial", "meadow", "--units", "ft"}},
    {"--watch needs a file", {"trial", "meadow", "--watch"}},
    {"--watch does not apply with --headless",
     {"trial", "a.track", "--watch", "--headless", "--autopilot"}},
    {"unknown track 'daily-2026-02-30'", {"race", "daily-2026-02-30"}},
};

START_TEST(an_option_that_does_not_apply_is_a_usage_error)
{
    const char *const *const words = MISTAKES[_i].words;
    const Outcome outcome =
        run(HAIRPIN(words[0], words[1], words[2], words[3], words[4]), HEADER RING, 2);
    ASSERT_CONTAINS(outcome.err, MISTAKES[_i].says);
    ck_assert_str_eq(outcome.out, "");
}
END_TEST

START_TEST(a_refused_import_writes_nothing)
{
    const Outcome endless = run(HAIRPIN("track", "import", "/dev/zero"), "", 1);
    ASSERT_CONTAINS(endless.err, "larger than the limit of 16 MiB");
    const Outcome track = run(HAIRPIN("track", "import", "-"), HEADER RING, 1);
    ASSERT_CONTAINS(track.err, "a track file already");
    ck_assert(*endless.out == '\0' && *track.out == '\0');
}
END_TEST

RUNNER_SUITE(commands_suite)
{
    const RunnerTest tests[] = {
        {an_import_races_as_the_track_file_that_it_writes, 0},
        {lap_given_with_a_circuit_never_sets_the_length_of_the_race, 2},
        {a_doubtful_circuit_warns_wherever_it_is_used, 0},
        {a_generated_track_can_be_piped_to_the_check, 0},
        {the_check_prints_each_fault, 0},
        {show_draws_a_map_and_lists_the_corners, 0},
        {the_players_tracks_go_by_name_and_a_broken_one_harms_no_other, 0},
        {an_option_that_does_not_apply_is_a_usage_error, COUNT_OF(MISTAKES)},
        {a_refused_import_writes_nothing, 0},
        {NULL, 0},
    };
    return runner_suite("commands", tests);
}
