/* Each shortened option that 0.1.0 understood means what it did then. */
#include "cli/arguments.h"
#include "support/fixture.h"
#include "support/runner.h"
#include "support/scratch.h"

enum { RELEASED_SPELLINGS = 200 }; /* of 43 options, whole and shortened */

static bool is_released(const char *released, const char *name)
{
    return strstr(released, scratch_format("--%s ", name)) != NULL ||
           strstr(released, scratch_format("--%s\n", name)) != NULL;
}

static int count_released_with_start(const char *released, const char *name, int length)
{
    int count = 0;
    for (int i = 0; arguments_name(i) != NULL; i++)
        count += strncmp(arguments_name(i), name, (size_t)length) == 0 &&
                 is_released(released, arguments_name(i));
    return count;
}

/* The option's bit. It is set even if the value does not suit the option. */
static uint64_t given_by(const char *name, int length)
{
    char program[] = "hairpin", option[32], value[] = "1";
    (void)snprintf(option, sizeof option, "--%.*s", length, name);
    Arguments arguments = arguments_default();
    Error error;
    (void)arguments_parse(&arguments, &(Settings){0}, 3, (char *[]){program, option, value, NULL},
                          &error);
    if (arguments_lap_could_be_laps(&arguments, GROUP_LAPS))
        REQUIRE(arguments_take_lap_as_laps(&arguments, &error), "%s", error.text);
    return arguments.given;
}

START_TEST(no_newer_option_takes_a_released_abbreviation)
{
    const char *const released = scratch_read(runner_source_path("tests/release/options.txt"));
    int tried = 0;
    for (int i = 0; arguments_name(i) != NULL; i++) {
        const char *const name = arguments_name(i);
        for (int length = 1; name[length - 1] != '\0' && is_released(released, name); length++) {
            if (count_released_with_start(released, name, length) > 1)
                continue;
            REQUIRE(given_by(name, length) == UINT64_C(1) << i, "--%.*s is no longer --%s", length,
                    name, name);
            tried++;
        }
    }
    ck_assert_int_eq(tried, RELEASED_SPELLINGS);
}
END_TEST

RUNNER_SUITE(abbreviations_suite)
{
    return runner_suite(
        "abbreviations",
        (const RunnerTest[]){{no_newer_option_takes_a_released_abbreviation, 1}, {NULL, 0}});
}
