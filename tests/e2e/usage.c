/* Help, the version, and what is said of a bad command line. */
#include "support/runner.h"
#include "support/terminal/expect.h"

static const char *const COMMANDS[] = {NULL, "race", "cup", "drive", "keys", "track", "sim"};

START_TEST(every_command_has_help_and_a_version)
{
    const char *const command = COMMANDS[_i];
    const Outcome help = child_run(HAIRPIN("--help", command), "");
    ck_assert_int_eq(help.status, 0);
    ck_assert_str_eq(help.err, "");
    ck_assert_str_eq(child_run(HAIRPIN("help", command), "").out, help.out);
    EXPECT_IN(help.out,
              scratch_format("Usage: hairpin %s", command != NULL ? command : "[COMMAND]"));
    for (int i = 1; i < COUNT_OF(COMMANDS) && command == NULL; i++)
        EXPECT_IN(help.out, scratch_format("\n  %s ", COMMANDS[i]));

    const Outcome version =
        child_run(HAIRPIN(command != NULL ? command : "--version", "--version"), "");
    ck_assert_int_eq(version.status, 0);
    ck_assert_str_eq(version.err, "");
    ck_assert_uint_eq(strcspn(version.out, "0123456789"), strlen("hairpin "));
}
END_TEST

START_TEST(help_lists_only_the_options_that_apply)
{
    EXPECT_IN(child_run(HAIRPIN("race", "--help"), "").out, "--laps");
    ck_assert_ptr_null(strstr(child_run(HAIRPIN("sim", "--help"), "").out, "--laps"));
    ck_assert_ptr_null(strstr(child_run(HAIRPIN("puck", "--help"), "").out, "--laps"));
}
END_TEST

START_TEST(help_offers_only_the_vehicles_that_the_command_can_use)
{
    static const char *const offers[][2] = {
        {"race", "car|power|ship|kart|rally|formula\n"},
        {"cup", "car|power|ship|kart|rally|formula\n"},
        {"join", "car|power|ship|kart|rally|formula\n"},
        {"trial", "car|power|ship|plane|kart|rally|formula\n"},
        {"fly", "plane "},
        {"drive", "car|power|ship|puck|plane|kart|rally|formula\n"}};
    for (int i = 0; i < COUNT_OF(offers); i++)
        EXPECT_IN(child_run(HAIRPIN(offers[i][0], "--help"), "").out,
                  scratch_format("--vehicle %s", offers[i][1]));
}
END_TEST

START_TEST(help_offers_a_choice_of_physics_only_where_there_is_one)
{
    const char *const command = COMMANDS[_i];
    const bool has_choice =
        command != NULL && (strcmp(command, "drive") == 0 || strcmp(command, "sim") == 0);
    const char *const help = child_run(HAIRPIN("--help", command), "").out;
    ck_assert_int_eq(strstr(help, "--tuning") != NULL, has_choice);
    ck_assert_int_eq(strstr(help, "--friction") != NULL, has_choice);
}
END_TEST

START_TEST(a_race_still_takes_the_tuning_it_has)
{
    const Outcome plain = child_run(HAIRPIN("race", "--autopilot", "--headless"), "");
    const Outcome tuned =
        child_run(HAIRPIN("race", "--autopilot", "--headless", "--tuning", "sport"), "");
    ck_assert_int_eq(tuned.status, 0);
    ck_assert_str_eq(tuned.out, plain.out);
}
END_TEST

static const struct {
    int status;
    const char *says;
    const char *words[6];
} MISTAKES[] = {
    {2, "'rase'; choose from career, race", {"rase"}},
    {2, "unknown option '--bogus'", {"race", "--bogus"}},
    {2, "unknown option '-x'", {"-x"}},
    {2, "--laps needs a value", {"race", "--laps"}},
    {2, "--autopilot takes no value", {"race", "--autopilot=1"}},
    {2, "--laps must be", {"race", "--laps", "0"}},
    {2, "--rivals must be", {"race", "--rivals", "3x"}},
    {2, "--seed must be", {"race", "--seed", "-1"}},
    {2, "--name must be", {"race", "--name", ""}},
    {2, "'bus'; choose from car", {"drive", "--vehicle", "bus"}},
    {2, "--laps does not apply to 'sim'", {"sim", "--laps", "2"}},
    {2, "--headless needs --autopilot", {"race", "--headless"}},
    {2, "--launch is for the puck", {"sim", "--launch", "1,1"}},
    {2, "--launch must be two numbers", {"sim", "--vehicle", "puck", "--launch", "1"}},
    {2, "the puck cannot race", {"race", "--vehicle", "puck"}},
    {2, "no friction law", {"drive", "--friction", "linear"}},
    {2, "unexpected argument 'extra'", {"drive", "extra"}},
    {2, "unknown track 'nowhere'; choose from", {"race", "nowhere"}},
    {2, "unknown cup 'egg'; choose from", {"cup", "egg"}},
    {2, "choose from list", {"track"}},
    {2, "unknown command '?[2J'", {"\033[2J"}},
    {1, "/nowhere/a.track: No such file", {"race", "/nowhere/a.track"}},
    {1, "/nowhere/a.keys: No such file", {"sim", "/nowhere/a.keys"}},
    {1, "is not a terminal", {"race"}},
    {1, "is not a terminal", {NULL}},
};

START_TEST(a_mistake_gets_a_clear_message_and_its_status)
{
    const char *const *const words = MISTAKES[_i].words;
    const Outcome outcome =
        child_run(HAIRPIN(words[0], words[1], words[2], words[3], words[4], words[5]), "");
    EXPECT_IN(outcome.err, MISTAKES[_i].says);
    ck_assert_ptr_eq(strstr(outcome.err, "hairpin: "), outcome.err);
    ck_assert_int_eq(outcome.status, MISTAKES[_i].status);
    ck_assert_str_eq(outcome.out, "");
}
END_TEST

START_TEST(a_bad_line_is_named_by_file_and_number)
{
    const char *const script = scratch_write("bad.keys", "# a comment\n5 up\n3 upp\n");
    const Outcome sim = child_run(HAIRPIN("sim", script), "");
    ck_assert_int_eq(sim.status, 1);
    ck_assert_str_eq(sim.out, "");
    EXPECT_IN(sim.err, scratch_format("hairpin: %s:3: unknown key 'upp'", script));

    const char *const track = scratch_write("bad.track", "hairpin-track 1\npoint 1 north\n");
    const Outcome race = child_run(HAIRPIN("race", track), "");
    ck_assert_int_eq(race.status, 1);
    EXPECT_IN(race.err, scratch_format("hairpin: %s:2: ", track));
}
END_TEST

RUNNER_SUITE(usage_suite)
{
    return runner_suite(
        "usage", (const RunnerTest[]){
                     {every_command_has_help_and_a_version, COUNT_OF(COMMANDS)},
                     {help_lists_only_the_options_that_apply, 1},
                     {help_offers_only_the_vehicles_that_the_command_can_use, 1},
                     {help_offers_a_choice_of_physics_only_where_there_is_one, COUNT_OF(COMMANDS)},
                     {a_race_still_takes_the_tuning_it_has, 1},
                     {a_mistake_gets_a_clear_message_and_its_status, COUNT_OF(MISTAKES)},
                     {a_bad_line_is_named_by_file_and_number, 1},
                     {NULL, 0}});
}
