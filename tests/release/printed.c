/* Runs the commands in transcripts/, and compares what they print with what the release did. */
#include "release/homes.h"
#include "release/next_line.h"
#include "support/runner.h"

static const char *const TRANSCRIPTS[] = {"commands", "csv",   "sim",  "generated",
                                          "roads",    "files", "homes"};

/* Takes the lines before the next command, leaving out comments and empty ones. */
static const char *take_output(const char **rest)
{
    const char *output = "";
    while (**rest != '\0' && **rest != '$') {
        const char *const line = next_line(rest);
        if (line[0] != '#' && line[0] != '\0')
            output = scratch_format("%s%s\n", output, line);
    }
    return output;
}

START_TEST(each_command_prints_what_it_did_in_the_release)
{
    homes_lay_out();
    const char *const name = scratch_format("tests/release/transcripts/%s.txt", TRANSCRIPTS[_i]);
    const char *rest = scratch_read(runner_source_path(name));
    ck_assert_str_eq(take_output(&rest), "");
    ck_assert_msg(*rest != '\0', "%s has no commands", name);
    for (const char *line; (line = next_line(&rest)) != NULL;) {
        const char *const expected = take_output(&rest);
        const Outcome outcome = homes_run(line + 1);
        ck_assert_msg(outcome.status == 0 && *outcome.err == '\0' &&
                          strcmp(outcome.out, expected) == 0,
                      "%s\n%s\nshould print\n%.1200sbut ended with %d and printed\n%.1200s%.600s",
                      name, line, expected, outcome.status, outcome.out, outcome.err);
    }
    homes_expect_unchanged();
}
END_TEST

RUNNER_SUITE(transcripts_suite)
{
    const RunnerTest tests[] = {
        {each_command_prints_what_it_did_in_the_release, COUNT_OF(TRANSCRIPTS)}, {NULL, 0}};
    return runner_suite("release-transcripts", tests);
}
