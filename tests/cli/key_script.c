/* Key scripts in, and CSV out. */
#include "cli/key_script.h"
#include "base/csv.h"
#include "support/fixture.h"
#include "support/runner.h"

START_TEST(a_line_is_a_count_and_the_keys_held)
{
    KeyScript script;
    Error error;
    const char *const text =
        "# a\r\n30 up+left\r\n\r\n5\tDOWN + Right # b\r\n7 left+right+roll-left";
    ck_assert(key_script_read(&script, fixture_source(text), &error));
    ck_assert(script.count == 3 && script.steps == 42 && script.lines[1].steps == 5);
    const Controls expected[] = {
        controls_make(1, 0, -1), controls_make(0, 1, 1), {.roll = -CONTROLS_FULL}};
    for (int i = 0; i < COUNT_OF(expected); i++)
        ck_assert(memcmp(&script.lines[i].controls, &expected[i], sizeof(Controls)) == 0);
    key_script_free(&script);
}
END_TEST

START_TEST(drift_boost_and_item_are_keys)
{
    KeyScript script;
    ck_assert(key_script_read(&script, fixture_source("1 up+left+DRIFT\n9 up\n1 boost+item"),
                              &(Error){0}));
    ck_assert(script.lines[0].controls.drift && !script.lines[0].controls.boost);
    ck_assert_int_eq(script.lines[0].controls.steer, -CONTROLS_FULL);
    const Controls after = script.lines[1].controls;
    ck_assert(!after.drift && !after.boost && !after.item && !after.rescue);
    ck_assert(script.lines[2].controls.boost && script.lines[2].controls.item &&
              !script.lines[2].controls.drift);
    key_script_free(&script);
}
END_TEST

START_TEST(errors_name_the_file_the_line_and_the_cause)
{
    static const char *const errors[][2] = {
        {"1 up\n\n2 upp\n", "test:3: unknown key 'upp'; choose from up, down"},
        {"up 30\n", "test:1: the count of steps must be a whole number"},
        {"-3 up\n", "not '-3'"},
        {"30\n", "test:1: expected keys after the count"},
        {"30 +\n", "test:1: expected keys after the count"},
        {"99999999999999999999 up\n", "test:1: the count of steps"},
        {"10000000 up\n1 up\n", "test:2: a script may have at most 10000000 steps"},
    };
    for (int i = 0; i < COUNT_OF(errors); i++) {
        KeyScript script;
        Error error;
        ck_assert(!key_script_read(&script, fixture_source(errors[i][0]), &error));
        ASSERT_CONTAINS(error.text, errors[i][1]);
    }
}
END_TEST

START_TEST(csv_text_stays_text)
{
    static const char *const fields[][2] = {
        {"Olé", "Olé"},  {"", ""},           {"a,b", "\"a,b\""},    {"a\"b", "\"a\"\"b\""},
        {"=1", "'=1"},   {" -1", "' -1"},    {"@a;b", "\"'@a;b\""}, {"+1", "'+1"},
        {"\t=1", "?=1"}, {"a\r\nb", "a??b"},
    };
    for (int i = 0; i < COUNT_OF(fields); i++) {
        const CsvField field = csv_text(fields[i][0]);
        ck_assert_str_eq(field.text, fields[i][1]);
    }
    char quotes[2 * CSV_FIELD_SIZE] = "";
    memset(quotes, '"', sizeof quotes - 1);
    const CsvField longest = csv_text(quotes);
    ck_assert_uint_eq(strlen(longest.text) % 2, 0);
}
END_TEST

START_TEST(csv_times_keep_their_milliseconds)
{
    const CsvField times[] = {csv_seconds(61005), csv_seconds(0)};
    ck_assert_str_eq(times[0].text, "61.005");
    ck_assert_str_eq(times[1].text, "");
}
END_TEST

RUNNER_SUITE(script_suite)
{
    const RunnerTest tests[] = {
        {a_line_is_a_count_and_the_keys_held, 1},         {drift_boost_and_item_are_keys, 1},
        {errors_name_the_file_the_line_and_the_cause, 1}, {csv_text_stays_text, 1},
        {csv_times_keep_their_milliseconds, 1},           {0},
    };
    return runner_suite("script", tests);
}
