/* The groups of the title's menu, and the race behind it. */
#include "modes/commands.h"
#include "support/app_harness.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/scratch.h"

#define ADDRESS(name) &name##_command,
static const Command *const ALL[] = {COMMANDS(ADDRESS, COMMAND_NO_GROUP)};

static AppHarness harness;

START_TEST(every_entry_says_what_it_is_and_leads_back_to_the_title)
{
    for (int i = 0; i < COUNT_OF(ALL); i++) {
        if (ALL[i]->label == NULL)
            continue;
        app_harness_open(&harness);
        app_harness_choose(&harness, ALL[i]->label);
        ck_assert(harness.app.depth >= 2 || ALL[i] == &join_command || ALL[i] == &boards_command);
        for (int tries = 0; harness.app.depth > 1 && tries < 3; tries++)
            app_harness_walk(&harness, "quit yes");
        ck_assert_int_eq(harness.app.depth, 1);
        ASSERT_SHOWS(&harness, ALL[i]->about);
        app_harness_close(&harness);
    }
}
END_TEST

START_TEST(the_smallest_window_shows_every_row_and_all_that_the_chosen_one_holds)
{
    app_harness_open(&harness);
    app_harness_title(&harness);
    app_harness_resize(&harness, CANVAS_COLUMNS_MIN, CANVAS_ROWS_MIN);
    for (int index = 0; index < commands_menu_rows(); index++) {
        const MenuRow row = commands_menu_row(index);
        for (int i = 0; i < row.count; i++)
            ASSERT_SHOWS(&harness, scratch_format("| %s ", row.entries[i]->label));
        for (int i = 0; i < commands_menu_rows(); i++)
            ASSERT_SHOWS(&harness, scratch_format("| %s ", commands_menu_row(i).label));
        ASSERT_SHOWS(&harness, "| Quit ");
        app_harness_walk(&harness, "down");
    }
    app_harness_walk(&harness, "select");
    ck_assert_int_eq(harness.app.depth, 0);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_group_is_entered_and_left_by_either_of_two_keys)
{
    app_harness_open(&harness);
    app_harness_title(&harness);
    app_harness_walk(&harness, _i == 0 ? "up up select up" : "up up right right up");
    ASSERT_SHOWS(&harness, keys_command.about);
    app_harness_walk(&harness, _i == 0 ? "escape escape up" : "left left up");
    ASSERT_SHOWS(&harness, "Replays");
    ASSERT_HIDES(&harness, keys_command.label);
    app_harness_close(&harness);
}
END_TEST

START_TEST(clicks_open_a_group_and_its_entry)
{
    static const int sizes[][2] = {{40, 12}, {80, 24}, {120, 40}};
    app_harness_open(&harness);
    app_harness_title(&harness);
    app_harness_resize(&harness, sizes[_i][0], sizes[_i][1]);
    app_harness_click(&harness, "Free play");
    app_harness_click(&harness, "Puck golf");
    ASSERT_SHOWS(&harness, "4 players");
    app_harness_walk(&harness, "escape");
    app_harness_click(&harness, "Quit");
    ck_assert_int_eq(harness.app.depth, 0);
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_race_stands_still_when_nobody_is_looking)
{
    App *const app = &harness.app;
    app_harness_open(&harness);
    app_harness_title(&harness);
    app_harness_run(&harness, 10 * app_steps_per_second(app));
    ck_assert(app_is_moving(app));
    app_harness_run(&harness, 10 * app_steps_per_second(app));
    ck_assert(!app_is_moving(app));
    app_harness_walk(&harness, "help");
    ck_assert(!app_is_moving(app));
    app_harness_walk(&harness, "escape");
    ck_assert(app_is_moving(app));
    app_harness_send(&harness, "\033[O");
    app_harness_run(&harness, 1);
    ck_assert(!app_is_moving(app));
    app_harness_walk(&harness, "down");
    ck_assert(app_is_moving(app));
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(title_menu_suite)
{
    const RunnerTest tests[] = {
        {every_entry_says_what_it_is_and_leads_back_to_the_title, 1},
        {the_smallest_window_shows_every_row_and_all_that_the_chosen_one_holds, 1},
        {a_group_is_entered_and_left_by_either_of_two_keys, 2},
        {clicks_open_a_group_and_its_entry, 3},
        {the_race_stands_still_when_nobody_is_looking, 1},
        {NULL, 0},
    };
    return runner_suite("title-menu", tests);
}
