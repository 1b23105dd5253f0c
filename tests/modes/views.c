/* Changing the view, and driving in the chase view. */
#include <stdlib.h>

#include "support/app_harness.h"
#include "support/runner.h"
#include "support/scratch.h"

static AppHarness harness;

static bool is_in_perspective(void)
{
    (void)app_harness_screen(&harness);
    return harness.canvas.unshiftable;
}

START_TEST(one_key_changes_the_view_wherever_a_vehicle_is_driven)
{
    static const char *const ways_in[][2] = {{"Quick race", ""},
                                             {"Time trial", "select select"},
                                             {"Free drive", ""},
                                             {"Free drive", "playground"},
                                             {"Free drive", "tuning"}};
    app_harness_open(&harness);
    app_harness_choose(&harness, ways_in[_i][0]);
    app_harness_walk(&harness, ways_in[_i][1]);
    ck_assert(!is_in_perspective());
    ASSERT_SHOWS(&harness, _i < 2 ? "i chase view" : "i view");
    app_harness_walk(&harness, "view");
    ck_assert(is_in_perspective());
    ASSERT_SHOWS(&harness, _i < 2 ? "i overhead view" : "i view");
    app_harness_walk(&harness, "up wait help");
    ASSERT_SHOWS(&harness, "change the view");
    app_harness_walk(&harness, "escape view");
    ck_assert(!is_in_perspective());
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_key_does_nothing_in_a_game_with_one_view)
{
    app_harness_open(&harness);
    app_harness_choose(&harness, _i == 0 ? "Air race" : "Puck golf");
    app_harness_walk(&harness, _i == 0 ? "select select view" : "select view");
    ck_assert_int_eq(harness.app.settings.viewing.viewpoint, VIEWPOINT_OVERHEAD);
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_view_changes_nothing_in_the_race)
{
    char *results[2];
    for (int chase = 0; chase < 2; chase++) {
        app_harness_open(&harness);
        app_harness_race_on(&harness, OVAL);
        for (int i = 0; i < 40; i++) {
            app_harness_send(&harness, i % 5 == 4 ? RIGHT : UP);
            app_harness_send(&harness, chase ? "i" : "");
            app_harness_run(&harness, 12);
            (void)app_harness_screen(&harness);
        }
        results[chase] = strdup(app_harness_screen(&harness));
        app_harness_close(&harness);
    }
    ck_assert_str_eq(results[0], results[1]);
    free(results[0]);
    free(results[1]);
}
END_TEST

START_TEST(a_replay_has_three_views_and_the_title_is_seen_from_the_trackside)
{
    app_harness_open(&harness);
    harness.arguments.run.autopilot = true;
    app_harness_title(&harness);
    ck_assert(is_in_perspective());
    app_harness_choose(&harness, "Quick race");
    app_harness_walk(&harness, "finish watch");
    ASSERT_SHOWS(&harness, "i view");
    ck_assert(!is_in_perspective());
    app_harness_walk(&harness, "view");
    char *const chase = strdup(app_harness_screen(&harness));
    ck_assert(is_in_perspective());
    app_harness_walk(&harness, "view");
    ck_assert(is_in_perspective() && strcmp(chase, app_harness_screen(&harness)) != 0);
    app_harness_walk(&harness, "view");
    ck_assert(!is_in_perspective());
    free(chase);
    app_harness_close(&harness);
}
END_TEST

/* The middle of the blank ribbon that is the road, on a row, nearest to the middle of the screen.
 */
static int road_column(int row)
{
    const Cell *const cells = canvas_row(&harness.canvas, row);
    const int width = harness.canvas.width;
    for (int reach = 0; reach < width - 1; reach++) {
        int left = width / 2 + (reach % 2 ? -(reach + 1) / 2 : reach / 2);
        int right = left;
        if (cells[left].glyph != ' ')
            continue;
        while (left > 0 && strchr(" |'", (int)cells[left - 1].glyph) != NULL)
            left--;
        while (right + 1 < width && strchr(" |'", (int)cells[right + 1].glyph) != NULL)
            right++;
        return (left + right) / 2;
    }
    return width / 2;
}

/* A modelled player sees only the letters on the screen, and keeps the pointer on the road. */
START_TEST(a_lap_can_be_driven_by_mouse_in_ascii_at_the_smallest_size)
{
    enum { ROW = 5 };
    app_harness_open(&harness);
    app_harness_resize(&harness, 40, 12);
    harness.arguments.race.rivals = 0;
    app_harness_race_on(
        &harness, "laps 1\nverge grass 5\npoint 0 0 18\npoint 130 0 18 60\npoint 130 130 18 60\n"
                  "point -130 130 18 60\npoint -130 0 18 60\n");
    app_harness_walk(&harness, "view");
    app_harness_send(&harness, "\033[<0;20;5M");
    const Screen *const racing = app_top(&harness.app);
    int steps = 0;
    for (; app_top(&harness.app) == racing && steps < 40 * SPORT_STEPS_PER_SECOND; steps += 6) {
        ASSERT_HIDES(&harness, "WRONG WAY");
        app_harness_send(&harness, scratch_format("\033[<32;%d;5M", road_column(ROW) + 1));
        app_harness_run(&harness, 6);
    }
    ASSERT_SHOWS(&harness, "Best lap");
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(views_suite)
{
    const RunnerTest tests[] = {
        {one_key_changes_the_view_wherever_a_vehicle_is_driven, 5},
        {the_key_does_nothing_in_a_game_with_one_view, 2},
        {the_view_changes_nothing_in_the_race, 1},
        {a_replay_has_three_views_and_the_title_is_seen_from_the_trackside, 1},
        {a_lap_can_be_driven_by_mouse_in_ascii_at_the_smallest_size, 1},
        {NULL, 0},
    };
    return runner_suite("views", tests);
}
