/* Each command still takes every option and value that options.txt gives it. */
#include "release/homes.h"
#include "release/next_line.h"
#include "support/runner.h"

enum { EXIT_USAGE = 2, WORDS_MAX = 12 };

/* The commands are dealt among so many tests, so that none nears its time limit in a slow build. */
enum { SHARES = 6 };

/* Runs the game with the words of a line. No shell is needed, which would double the time. */
static Outcome run_words(const char *line)
{
    const char *words[WORDS_MAX + 1] = {child_hairpin()};
    for (int count = 1; *(line += strspn(line, " ")) != '\0'; count++) {
        const int size = (int)strcspn(line, " ");
        ck_assert_int_lt(count, WORDS_MAX);
        words[count] = scratch_format("%.*s", size, line);
        line += size;
    }
    return child_run(words, "");
}

/* With no terminal and no server most commands fail, but only once they have read the options. So
 * an option has been taken if the command succeeds, or fails just as it does without it. */
static void expect_taken(const char *command, Outcome plain, const char *option)
{
    const Outcome given = run_words(scratch_format("%s %s", command, option));
    ck_assert_msg(given.status == 0 ||
                      (given.status == plain.status && strcmp(given.err, plain.err) == 0),
                  "hairpin %s %s: status %d, %s", command, option, given.status, given.err);
}

static void expect_all_taken(const char *command, Outcome plain, const char *options)
{
    while (*(options += strspn(options, " |")) != '\0') {
        const int size = (int)strcspn(options, "|");
        expect_taken(command, plain, scratch_format("%.*s", size, options));
        options += size;
    }
}

START_TEST(each_command_takes_its_released_options)
{
    homes_lay_out();
    const char *rest = scratch_read(runner_source_path("tests/release/options.txt"));
    const char *command = NULL;
    Outcome plain = {0};
    int commands = 0;
    bool mine = false;
    for (const char *line; (line = next_line(&rest)) != NULL;) {
        if (line[0] == '#' || line[0] == '\0')
            continue;
        if (line[0] != ' ')
            mine = commands++ % SHARES == _i;
        if (!mine)
            continue;
        if (line[0] == ' ') {
            ck_assert_ptr_nonnull(command);
            expect_all_taken(command, plain, line);
            continue;
        }
        command = line + strlen("hairpin");
        plain = run_words(command);
        ck_assert_msg(plain.status == 0 || plain.status == 1, "%s: %s", line, plain.err);
        ck_assert_int_eq(run_words(scratch_format("%s --unheard-of", command)).status, EXIT_USAGE);
    }
    ck_assert_ptr_nonnull(command);
}
END_TEST

RUNNER_SUITE(options_suite)
{
    const RunnerTest tests[] = {{each_command_takes_its_released_options, SHARES}, {NULL, 0}};
    return runner_suite("release-options", tests);
}
