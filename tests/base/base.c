/* Arithmetic, random numbers, text, names and numbers. */
#include <stdio.h>

#include "base/buffer.h"
#include "base/names.h"
#include "base/number.h"
#include "base/text.h"
#include "base/trig.h"
#include "support/fixture.h"
#include "support/runner.h"

START_TEST(trigonometry_matches_libm)
{
    Rng rng = {1};
    for (int i = 0; i < 20000; i++) {
        const double degrees = i < 100 ? (i - 50) * 15 : rng_between(&rng, -1000, 1000);
        const Vec exact = {cos(degrees / DEGREES_PER_RADIAN), sin(degrees / DEGREES_PER_RADIAN)};
        REQUIRE(vec_distance(trig_direction(degrees), exact) < 1e-13, "at %g", degrees);
        const double heading = trig_heading(vec_scale(exact, rng_between(&rng, 1e-6, 1e6)));
        REQUIRE(heading >= 0 && heading < 360 && fabs(wrap_signed(heading - degrees, 360)) < 1e-11,
                "%.15g for %.15g", heading, degrees);
        const double turn = rng_between(&rng, -179, 179);
        REQUIRE(fabs(trig_turn(exact, trig_rotate(exact, turn)) - turn) < 1e-11, "turn %g", turn);
    }
}
END_TEST

START_TEST(wrapping_and_rounding_hold_at_the_edges)
{
    ck_assert(trig_wrap(-1e-20) == 0 && trig_wrap(360) == 0 && trig_wrap(-90) == 270);
    ck_assert(trig_direction(90).x == 0 && trig_direction(180).x == -1);
    ck_assert(trig_heading((Vec){0, 0}) == 0 && vec_unit((Vec){0, 0}).x == 1);
    ck_assert(modulo(-1, 5) == 4 && modulo(-5, 5) == 0 && modulo(12, 5) == 2);
    ck_assert(floor_int(-0.5) == -1 && floor_int(-2) == -2 && round_int(-1.6) == -2);
}
END_TEST

START_TEST(random_numbers_are_splitmix64_and_even)
{
    Rng rng = {0};
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
    int counts[10] = {0};
    for (int i = 0; i < 10000; i++) {
        counts[rng_below(&rng, 10)]++;
        counts[floor_int(rng_between(&rng, -5, 5)) + 5]++;
    }
    for (int i = 0; i < COUNT_OF(counts); i++)
        ck_assert_msg(counts[i] > 1800 && counts[i] < 2200, "%d of %d", counts[i], i);
    ck_assert_uint_ne(rng_at(1, -1).state, rng_at(-1, 1).state);
    ck_assert_uint_ne(rng_at(1, -1).state, rng_at(2, -1).state);
}
END_TEST

START_TEST(every_character_survives_utf8)
{
    for (uint32_t character = 1; character <= 0x10ffff; character++) {
        char bytes[TEXT_UTF8_MAX + 1] = "";
        const size_t length = text_encode(character, bytes);
        const bool surrogate = character >= 0xd800 && character <= 0xdfff;
        const char *at = bytes;
        REQUIRE(text_next(&at) == (surrogate ? TEXT_REPLACEMENT : character) &&
                    at == bytes + length,
                "U+%X", character);
    }
}
END_TEST

START_TEST(a_printable_copy_holds_only_whole_harmless_characters)
{
    static const char *const copies[][2] = {
        {"a\033[2J\n", "a?[2J?"}, {"\xc2\x9b!", "?!"}, {"\xc0\xaf", "??"},
        {"\xe0\x80\xaf", "?"},    {"\xe2\x82z", "?z"}, {"\xf4\x90\x80\x80", "?"},
        {"\xe2\x80\xa8z", "?z"},  {"é漢é漢", "é漢é"},  {"0123456789", "0123456"},
    };
    for (int i = 0; i < COUNT_OF(copies); i++) {
        char copy[8];
        text_copy_printable(copy, sizeof copy, copies[i][0]);
        ck_assert_str_eq(copy, copies[i][1]);
    }
}
END_TEST

static const char *fruit(int index)
{
    static const char *const names[] = {"fig", "pear", NULL};
    return names[index];
}

START_TEST(names_are_found_in_any_case_and_a_miss_lists_them)
{
    Error error;
    ck_assert_int_eq(names_count(fruit), 2);
    ck_assert_int_eq(names_find(fruit, "fruit", "PeAr", &error), 1);
    ck_assert(names_index(fruit, "pea") < 0 && names_index(fruit, "pears") < 0);
    ck_assert_int_eq(names_find(fruit, "fruit", "pl\033um", &error), -1);
    error_locate(&error, "basket", 3);
    ck_assert_str_eq(error.text, "basket:3: unknown fruit 'pl?um'; choose from fig, pear");
}
END_TEST

START_TEST(real_numbers_are_read_as_people_write_them)
{
    static const struct {
        const char *word;
        double value;
    } good[] = {{"12", 12},    {"-1.5", -1.5},   {"+.5", 0.5},    {"2.", 2},
                {"1e3", 1000}, {"12,25", 12.25}, {"0,125", 0.125}};
    static const char *const bad[][2] = {
        {"", "must be a number"},     {"nan", "must be a number"},   {"inf", "must be a number"},
        {"0x10", "must be a number"}, {"12m", "not '12m'"},          {"1,2,3", "must be a number"},
        {"1,000", "ambiguous"},       {"1e999", "from -10 to 1000"}, {"-11", "not -11"},
    };
    double value = 0;
    Error error;
    for (int i = 0; i < COUNT_OF(good); i++) {
        ck_assert(number_real(good[i].word, "it", -10, 1000, &value, &error));
        ck_assert_double_eq(value, good[i].value);
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        ck_assert(!number_real(bad[i][0], "it", -10, 1000, &value, &error));
        ASSERT_CONTAINS(error.text, bad[i][1]);
    }
}
END_TEST

START_TEST(whole_numbers_never_wrap_round)
{
    static const char *const bad[] = {"", "-1", "1.5", " 1", "1x", "18446744073709551616"};
    uint64_t value = 0;
    Error error;
    ck_assert(number_whole("18446744073709551615", "it", 0, UINT64_MAX, &value, &error));
    ck_assert_uint_eq(value, UINT64_MAX);
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!number_whole(bad[i], "it", 0, UINT64_MAX, &value, &error), "%s", bad[i]);
    int small = 0;
    ck_assert(number_int("010", "laps", 1, 99, &small, &error) && small == 10);
    ck_assert(!number_int("4294967297", "laps", 1, 99, &small, &error));
    ASSERT_CONTAINS(error.text, "laps must be a whole number from 1 to 99");
}
END_TEST

START_TEST(a_buffer_keeps_its_bytes_in_order)
{
    Buffer buffer = {0};
    for (int i = 0; i < 100; i++)
        buffer_add_text(&buffer, "abc");
    buffer_consume(&buffer, 296);
    buffer_add(&buffer, "!", 2);
    ck_assert_str_eq(buffer.bytes, "cabc!");
    buffer_free(&buffer);
}
END_TEST

START_TEST(a_file_that_cannot_be_read_says_why)
{
    static const char *const cases[][2] = {
        {"tests/data/absent", "absent: No such file"},
        {"tests/data", "data: Is a directory"},
        {"COPYING", "COPYING: it is larger than the limit of 1 KiB"}};
    FileData data;
    Error error;
    ck_assert(!file_read(runner_source_path(cases[_i][0]), 1 << 10, &data, &error));
    ASSERT_CONTAINS(error.text, cases[_i][1]);
    ck_assert_ptr_null(data.bytes);
}
END_TEST

START_TEST(blanks_are_all_that_shows_as_nothing)
{
    static const char *const blanks[] = {
        "",       "  ",           "\u200b",        "\u00a0\u3000",
        "\u00ad", "\u200d\ufe0f", "\u2060\ufeff",  "\u115f\u1160\u3164\uffa0",
        "\u2800", "\u0301",       " \u0e31\u20dd", "\U000e0041"};
    static const char *const shown[] = {"a\u200b", "e\u0301", "山",     "\u2801",    ".",
                                        "\t",      "\xff",    "\u2028", "\U0001f3c1"};
    for (int i = 0; i < COUNT_OF(blanks); i++) {
        for (int j = 0; j < COUNT_OF(shown); j++) {
            char text[64];
            (void)snprintf(text, sizeof text, "%s%s", blanks[i], shown[j]);
            ck_assert_str_eq(text_skip_blanks(text), shown[j]);
        }
        ck_assert_str_eq(text_skip_blanks(blanks[i]), "");
    }
}
END_TEST

RUNNER_SUITE(base_suite)
{
    const RunnerTest tests[] = {
        {trigonometry_matches_libm, 1},
        {wrapping_and_rounding_hold_at_the_edges, 1},
        {random_numbers_are_splitmix64_and_even, 1},
        {every_character_survives_utf8, 1},
        {a_printable_copy_holds_only_whole_harmless_characters, 1},
        {names_are_found_in_any_case_and_a_miss_lists_them, 1},
        {real_numbers_are_read_as_people_write_them, 1},
        {whole_numbers_never_wrap_round, 1},
        {a_buffer_keeps_its_bytes_in_order, 1},
        {a_file_that_cannot_be_read_says_why, 3},
        {blanks_are_all_that_shows_as_nothing, 1},
        {0},
    };
    return runner_suite("base", tests);
}
