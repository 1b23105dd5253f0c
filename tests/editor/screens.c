/* The editor as a player meets it, by keys and by the mouse. */
#include <stdlib.h>

#include "base/trig.h"
#include "editor/edit_harness.h"
#include "editor/spots.h"
#include "modes/editor/test_drive.h"
#include "support/picture.h"

enum { RIGHT_BUTTON = 2, DRAGGING = 32, HOVERING = 35, WHEEL_UP = 64 };

static AppHarness harness;

static Workbench *open_text(const char *text)
{
    return edit_harness_open(&harness, NULL, scratch_write("mine.track", text));
}

static void repeat(const char *key, int times)
{
    for (int i = 0; i < times; i++) {
        harness.app.now += 0.033;
        app_harness_send(&harness, key);
    }
}

static const Look *look_of(int index)
{
    static Look looks[2];
    looks[0] = LOOK_BARE;
    looks[1] = (Look){.unicode = true, .depth = DEPTH_RICH, .aspect = 2};
    return &looks[index % 2];
}

START_TEST(a_newcomer_draws_with_the_mouse_and_drives_by_two_clicks)
{
    app_harness_open(&harness);
    harness.look = *look_of(_i);
    app_harness_choose(&harness, "Track editor");
    ASSERT_SHOWS(&harness, "Hold the mouse button and draw a loop.");
    for (int angle = 0; angle <= 350; angle += 10)
        edit_harness_mouse(
            &harness, angle == 0 ? 0 : DRAGGING,
            (Vec){40 + 30 * trig_direction(angle).x, 11 + 8 * trig_direction(angle).y}, 'M');
    ASSERT_SHOWS(&harness, "back to where you began");
    edit_harness_mouse(&harness, 0, (Vec){69, 9}, 'm');
    ASSERT_SHOWS(&harness, "Ready");
    ASSERT_SHOWS(&harness, "Start");
    app_harness_click(&harness, "t drive");
    ASSERT_SHOWS(&harness, "km/h");
    ASSERT_SHOWS(&harness, "t goes back to the editor");
    app_harness_type(&harness, "t");
    ASSERT_SHOWS(&harness, "Ready");
    ASSERT_HIDES(&harness, "goes back");
    app_harness_type(&harness, "r");
    ASSERT_SHOWS(&harness, "/6");
    app_harness_type(&harness, "q");
    ASSERT_SHOWS(&harness, "Quit to the editor?");
    app_harness_type(&harness, "yu");
    ASSERT_SHOWS(&harness, "draw a loop");
    app_harness_close(&harness);
}
END_TEST

START_TEST(taps_and_repeats_alone_draw_a_loop_in_any_window)
{
    const Workbench *const bench = edit_harness_open(&harness, NULL, NULL);
    app_harness_resize(&harness, _i == 0 ? 80 : CANVAS_COLUMNS_MIN, _i == 0 ? 24 : CANVAS_ROWS_MIN);
    ASSERT_SHOWS(&harness, "Space corner");
    static const char *const legs[] = {RIGHT, DOWN, LEFT};
    for (int i = 0; i < COUNT_OF(legs); i++) {
        app_harness_type(&harness, " ");
        repeat(legs[i], i == 1 ? harness.height / 2 : harness.width / 2);
    }
    app_harness_type(&harness, " ");
    ASSERT_SHOWS(&harness, "Enter close the loop");
    app_harness_type(&harness, ENTER);
    ck_assert_int_eq(workbench_plan(bench)->point_count, 5);
    ASSERT_SHOWS(&harness, "Ready");
    ASSERT_SHOWS(&harness, "t drive");
    app_harness_type(&harness, "t");
    ASSERT_SHOWS(&harness, "km/h");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_letter_with_alt_does_nothing_but_an_arrow_still_moves)
{
    const Workbench *const bench = open_text(HEADER OVAL);
    const Screen *const editor = app_top(&harness.app);
    app_harness_send(&harness, "\033d");
    ck_assert_int_eq(workbench_plan(bench)->point_count, 5);
    ck_assert_ptr_eq(app_top(&harness.app), editor);
    const double x = bench->cursor.x;
    app_harness_send(&harness, "\033[1;3C");
    ck_assert_double_gt(bench->cursor.x, x);
    app_harness_type(&harness, ESCAPE);
    app_harness_send(&harness, "\033d");
    ASSERT_SHOWS(&harness, "Draw the loop again");
    app_harness_close(&harness);
}
END_TEST

START_TEST(keys_move_add_and_delete_points_and_each_is_one_undo)
{
    const Workbench *const bench = open_text(HEADER OVAL);
    const Vec cell = lens_cell(&bench->lens);
    app_harness_type(&harness, TAB TAB " ");
    ASSERT_SHOWS(&harness, "Point 2 of 5  Arrows move it");
    repeat(RIGHT, 5);
    ck_assert_double_eq(workbench_plan(bench)->points[1].at.x, 100 + round(5 * cell.x));
    app_harness_type(&harness, ESCAPE);
    ck_assert_str_eq(edit_harness_text(&bench->document), HEADER OVAL);
    app_harness_type(&harness, " k ");
    ck_assert_double_eq(workbench_plan(bench)->points[1].at.y, -round(cell.y));
    repeat(DOWN, 8);
    ASSERT_SHOWS(&harness, "Space new point");
    app_harness_type(&harness, " ll" ENTER);
    ASSERT_SHOWS(&harness, "Point 3 of 6");
    app_harness_type(&harness, "\033[3~");
    ck_assert_int_eq(workbench_plan(bench)->point_count, 5);
    app_harness_type(&harness, "uuu");
    ck_assert_str_eq(edit_harness_text(&bench->document), HEADER OVAL);
    app_harness_type(&harness, "u");
    ASSERT_SHOWS(&harness, "There is nothing to undo");
    app_harness_type(&harness, "yy");
    ck_assert_int_eq(workbench_plan(bench)->point_count, 6);
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_mouse_drags_a_point_bends_the_road_pans_and_zooms)
{
    const Workbench *const bench = open_text(HEADER OVAL);
    const Vec cell = lens_cell(&bench->lens);
    const Vec corner = edit_harness_cell(bench, (Vec){100, 100});
    edit_harness_drag(&harness, corner, vec_add(corner, (Vec){4, -1}));
    ck_assert_double_eq(workbench_plan(bench)->points[2].at.x, 100 + round(4 * cell.x));
    ck_assert_double_eq(workbench_plan(bench)->points[2].at.y, 100 - round(cell.y));
    const Vec straight = edit_harness_cell(bench, (Vec){0, 98});
    edit_harness_drag(&harness, straight, vec_add(straight, (Vec){0, -3}));
    ASSERT_SHOWS(&harness, "Point 4 of 6");
    ck_assert_int_eq(bench->document.history.done, 2);

    const Vec middle = edit_harness_cell(bench, (Vec){-50, 40});
    edit_harness_drag(&harness, middle, vec_add(middle, (Vec){-6, 1}));
    ck_assert_double_eq(edit_harness_cell(bench, (Vec){-50, 40}).x, middle.x - 6);
    edit_harness_mouse(&harness, WHEEL_UP, middle, 'M');
    ck_assert_double_lt(bench->lens.metres, cell.x);
    ck_assert_double_eq_tol(edit_harness_cell(bench, (Vec){-50, 40}).x, middle.x - 6, 1.5);
    ck_assert_int_eq(bench->document.history.done, 2);
    app_harness_click(&harness, "u undo");
    ck_assert_int_eq(workbench_plan(bench)->point_count, 5);
    app_harness_close(&harness);
}
END_TEST

#define FREE_CORNERS                                                                               \
    "point 0 0 18\npoint 200 0\npoint 200 60\npoint 170 240\npoint 60 260\npoint 0 260\n"          \
    "point -60 260\npoint -170 240\npoint -200 60\npoint -200 0\n"

START_TEST(the_road_goes_with_a_point_that_is_dragged)
{
    static const Vec drags[][2] = {
        {{0, 260}, {0, 60}}, {{0, 260}, {0, 190}}, {{200, 0}, {260, 0}}, {{110, 0}, {100, 70}}};
    const Workbench *const bench = open_text(HEADER FREE_CORNERS);
    app_harness_resize(&harness, 200, 55);
    (void)app_harness_screen(&harness);
    const double missed =
        vec_distance(spots_nearest(workbench_plan(bench), drags[_i][0]).at, drags[_i][0]);
    edit_harness_drag(&harness, edit_harness_cell(bench, drags[_i][0]),
                      edit_harness_cell(bench, drags[_i][1]));
    const Plan *const plan = workbench_plan(bench);
    const Vec at = things_place(plan, bench->picked);
    ck_assert_double_lt(vec_distance(at, drags[_i][1]), 12);
    ck_assert_double_le(vec_distance(spots_nearest(plan, at).at, at), greater(18, missed + 2));
    ASSERT_SHOWS(&harness, "Ready");
    app_harness_type(&harness, "u");
    ck_assert_str_eq(edit_harness_text(&bench->document), HEADER FREE_CORNERS);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_nudge_leaves_wide_corners_as_they_are)
{
    const Workbench *const bench = open_text(
        HEADER "point 0 0 18\npoint 200 0\npoint 200 200\npoint -200 200\npoint -200 0\n");
    app_harness_type(&harness, TAB TAB TAB " l ");
    ck_assert_double_gt(workbench_plan(bench)->points[2].at.x, 200);
    for (int i = 0; i < workbench_plan(bench)->point_count; i++)
        ck_assert_double_eq(workbench_plan(bench)->points[i].radius, 0);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_bunch_of_reports_costs_one_layout_and_a_lost_release_ends_the_drag)
{
    const Workbench *const bench = open_text(HEADER OVAL);
    const Vec corner = edit_harness_cell(bench, (Vec){100, 100});
    const int serials = bench->document.serials;
    edit_harness_mouse(&harness, 0, corner, 'M');
    for (int i = 1; i <= 10; i++)
        app_input(&harness.app, &(Input){INPUT_POINTER, .pointer = {.column = (int)corner.x - i,
                                                                    .row = (int)corner.y}});
    ASSERT_SHOWS(&harness, "Let go to drop it");
    ck_assert_int_eq(bench->document.serials, serials + 1);
    edit_harness_mouse(&harness, HOVERING, (Vec){5, 5}, 'M');
    ck_assert_int_eq(bench->hand, HAND_FREE);
    ck_assert_double_eq(workbench_plan(bench)->points[2].at.x,
                        100 - round(10 * bench->lens.metres));
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_menus_set_values_by_keys_and_by_clicks)
{
    const Workbench *const bench = open_text(HEADER OVAL);
    if (_i == 1)
        app_harness_resize(&harness, CANVAS_COLUMNS_MIN, CANVAS_ROWS_MIN);
    edit_harness_mouse(&harness, RIGHT_BUTTON, edit_harness_cell(bench, (Vec){100, 100}), 'M');
    app_harness_type(&harness, RIGHT RIGHT RIGHT);
    app_harness_click(&harness, "< 21");
    ck_assert_int_eq(bench->document.history.done, 1);
    edit_harness_use_row(&harness, "Radius ", LEFT);
    edit_harness_use_row(&harness, "Height ", RIGHT RIGHT RIGHT);
    edit_harness_use_row(&harness, "Road  ", RIGHT RIGHT ESCAPE);
    app_harness_type(&harness, "w" RIGHT);
    edit_harness_use_row(&harness, "Name...", ENTER "\025Mine" ENTER "a");
    edit_harness_use_row(&harness, "Boost pad", ENTER " ");
    ASSERT_CONTAINS(edit_harness_text(&bench->document), RELIEF "theme forest\nname Mine\n");
    ASSERT_CONTAINS(edit_harness_text(&bench->document),
                    "height 2\nroad dirt\npoint 100 100 20 28\nroad asphalt\n");
    ASSERT_CONTAINS(edit_harness_text(&bench->document), "\npatch boost ");
    app_harness_type(&harness, "w");
    edit_harness_use_row(&harness, "World ", RIGHT);
    edit_harness_use_row(&harness, "World width", RIGHT ESCAPE);
    ASSERT_CONTAINS(edit_harness_text(&bench->document), "\nworld 270 160\n");
    ASSERT_SHOWS(&harness, "Ready");
    app_harness_close(&harness);
}
END_TEST

static uint32_t glyph_at(const Workbench *bench, Vec at)
{
    const Vec cell = edit_harness_cell(bench, at);
    (void)app_harness_screen(&harness);
    return canvas_row(&harness.canvas, (int)cell.y)[(int)cell.x].glyph;
}

START_TEST(a_fault_shows_in_place_during_the_drag_and_stops_a_drive)
{
    const Workbench *const bench = open_text(HEADER OVAL);
    harness.look = *look_of(_i);
    const Vec corner = edit_harness_cell(bench, (Vec){100, 100});
    edit_harness_mouse(&harness, 0, corner, 'M');
    edit_harness_mouse(&harness, DRAGGING, edit_harness_cell(bench, (Vec){100, 45}), 'M');
    ASSERT_SHOWS(&harness, "Ready");
    ck_assert_double_lt(workbench_plan(bench)->points[1].radius, 30);
    ck_assert_double_eq(workbench_plan(bench)->points[4].radius, 30);
    edit_harness_mouse(&harness, DRAGGING, edit_harness_cell(bench, (Vec){100, 12}), 'M');
    ASSERT_SHOWS(&harness, "a radius of 30 does not fit this corner");
    ck_assert_uint_eq(glyph_at(bench, (Vec){100, 0}), '!');
    app_harness_type(&harness, "t");
    ck_assert_int_eq(harness.app.depth, 1);
    ASSERT_SHOWS(&harness, "cannot be driven until its faults are mended");
    ASSERT_SHOWS(&harness, "Point 2 of 5");
    app_harness_type(&harness, "u");
    ASSERT_SHOWS(&harness, "Ready");
    ck_assert_uint_ne(glyph_at(bench, (Vec){100, 0}), '!');
    app_harness_close(&harness);
}
END_TEST

START_TEST(slow_faults_come_after_a_pause_and_a_bad_line_can_be_disabled)
{
    const Workbench *const bench =
        open_text(RELIEF "laps many\n" LONG_OVAL "ramp 50 100 12 3\ngap 40\n");
    ASSERT_SHOWS(&harness, "Line 2: ");
    app_harness_click(&harness, "x disable the line");
    ASSERT_CONTAINS(edit_harness_text(&bench->document), "\n# laps many\n");
    edit_harness_wait(&harness, 1);
    ASSERT_SHOWS(&harness, "Point 4: the autopilot's car gets no further");
    app_harness_type(&harness, "ff");
    ASSERT_SHOWS(&harness, "Ramp: this ramp's gap needs");
    ck_assert_uint_eq(glyph_at(bench, (Vec){50, 100}), '!');
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_autopilots_line_and_time_follow_the_edits)
{
    const Workbench *const bench = open_text(HEADER OVAL);
    app_harness_type(&harness, "p");
    const int time = test_drive_lap(bench)->time;
    ck_assert(time > 10000 && time < 30000);
    ASSERT_SHOWS(&harness, scratch_format("Autopilot %s in the car", label_time(time, 3).text));
    ASSERT_SHOWS(&harness, "======");
    app_harness_type(&harness, "w");
    edit_harness_use_row(&harness, "Size", RIGHT ESCAPE);
    ASSERT_HIDES(&harness, "Autopilot 0");
    edit_harness_wait(&harness, 0.5);
    ck_assert_int_gt(test_drive_lap(bench)->time, time);
    app_harness_type(&harness, ESCAPE);
    app_harness_type(&harness, "v");
    ASSERT_SHOWS(&harness, "in the power");
    app_harness_type(&harness, "p");
    ASSERT_HIDES(&harness, "======");
    app_harness_close(&harness);
}
END_TEST

START_TEST(every_way_of_starting_gives_a_track_that_is_ready)
{
    static const char *const ways[][3] = {{"Eight with a bridge", ENTER, "Bridge"},
                                          {"A generated track", ENTER, " m "},
                                          {"A built-in track", ENTER RIGHT ENTER, " m "},
                                          {"circuit file", NULL, "oval"}};
    const char *const path =
        scratch_write("oval.csv", "x,y\n0,0\n150,0\n210,40\n150,90\n-150,90\n-210,40\n-150,0\n");
    const Workbench *const bench = edit_harness_open(&harness, NULL, NULL);
    app_harness_type(&harness, "n");
    edit_harness_use_row(&harness, ways[_i][0],
                         ways[_i][1] == NULL ? scratch_format(ENTER "%s" ENTER, path)
                                             : ways[_i][1]);
    edit_harness_wait(&harness, 1);
    ASSERT_SHOWS(&harness, "Ready");
    ASSERT_SHOWS(&harness, ways[_i][2]);
    ck_assert_str_eq(editor_file_path(&bench->file), "");
    app_harness_type(&harness, "q");
    ck_assert_int_eq(harness.app.depth, 0);
    app_harness_close(&harness);
}
END_TEST

START_TEST(random_input_breaks_nothing)
{
    static const char *const keys[] = {UP,  DOWN, LEFT, RIGHT, " ", " ", ENTER, ENTER, ESCAPE, TAB,
                                       "a", "w",  "x",  "u",   "y", "+", "-",   "z",   "f",    "m",
                                       "b", "H",  "J",  "?",   "d", "n", "p",   "v"};
    Rng rng = {(uint64_t)_i};
    (void)edit_harness_open(&harness, NULL, _i % 2 == 0 ? "pinball" : "poacher");
    harness.look = *look_of(_i / 2);
    for (int i = 0; i < 300 && harness.app.depth > 0; i++) {
        const Vec cell = {rng_below(&rng, harness.width), rng_below(&rng, harness.height)};
        const int kind = rng_below(&rng, 40);
        (void)app_harness_screen(&harness);
        if (kind == 0)
            app_harness_resize(&harness, 36 + rng_below(&rng, 60), 11 + rng_below(&rng, 20));
        else if (kind < 14)
            edit_harness_mouse(
                &harness,
                (const int[]){0, 0, RIGHT_BUTTON, DRAGGING, DRAGGING, DRAGGING, WHEEL_UP}[kind % 7],
                cell, kind == 1 ? 'm' : 'M');
        else
            app_harness_type(&harness, keys[rng_below(&rng, COUNT_OF(keys))]);
    }
    if (harness.app.depth > 0)
        ck_assert_int_eq(workbench_of(&harness.app)->document.settled->faults.unread_count, 0);
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(screens_suite)
{
    const RunnerTest tests[] = {
        {a_newcomer_draws_with_the_mouse_and_drives_by_two_clicks, 2},
        {taps_and_repeats_alone_draw_a_loop_in_any_window, 2},
        {a_letter_with_alt_does_nothing_but_an_arrow_still_moves, 0},
        {keys_move_add_and_delete_points_and_each_is_one_undo, 0},
        {the_mouse_drags_a_point_bends_the_road_pans_and_zooms, 0},
        {the_road_goes_with_a_point_that_is_dragged, 4},
        {a_nudge_leaves_wide_corners_as_they_are, 0},
        {a_bunch_of_reports_costs_one_layout_and_a_lost_release_ends_the_drag, 0},
        {the_menus_set_values_by_keys_and_by_clicks, 2},
        {a_fault_shows_in_place_during_the_drag_and_stops_a_drive, 2},
        {slow_faults_come_after_a_pause_and_a_bad_line_can_be_disabled, 0},
        {the_autopilots_line_and_time_follow_the_edits, 0},
        {every_way_of_starting_gives_a_track_that_is_ready, 4},
        {random_input_breaks_nothing, runner_seeds(4)},
        {NULL, 0}};
    return runner_suite("screens", tests);
}
