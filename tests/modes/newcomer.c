/* What the game tells someone who has never played it, and what it spares them. */
#include "app/rebind_screen.h"
#include "golf/golffile.h"
#include "modes/golf/golf_screen.h"
#include "modes/library/library_screen.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"

#define KITTY "\033[?15u"

static AppHarness harness;

static void drive_off(void)
{
    app_harness_open(&harness);
    app_harness_choose(&harness, "Quick race");
    ASSERT_SHOWS(&harness, "Up go   Left/Right turn the nose   Down brake");
    app_harness_run(&harness, RACE_COUNTDOWN_STEPS + 1);
    ASSERT_HIDES(&harness, "turn the nose");
}

START_TEST(one_who_runs_wide_is_told_of_the_rescue)
{
    drive_off();
    app_harness_run(&harness, 300);
    ASSERT_HIDES(&harness, "r puts you back");
    app_harness_send(&harness, KITTY UP);
    app_harness_run(&harness, 200);
    ASSERT_HIDES(&harness, "r puts you back");
    for (int steps = 0; strstr(app_harness_screen(&harness), "r puts you back on the road") == NULL;
         steps += 10) {
        REQUIRE(steps < 600, "it was never told");
        app_harness_run(&harness, 10);
    }
    app_harness_send(&harness, "r");
    app_harness_run(&harness, 2);
    ASSERT_HIDES(&harness, "r puts you back");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_latched_throttle_outlasts_a_pause_but_not_a_loss_of_focus)
{
    drive_off();
    app_harness_send(&harness, UP LEFT);
    app_harness_run(&harness, 2);
    ASSERT_SHOWS(&harness, "throttle on");
    ASSERT_SHOWS(&harness, "Space throttle off");
    app_harness_type(&harness, _i == 0 ? "p?" ESCAPE : "\033[O");
    app_harness_walk(&harness, "pause");
    ck_assert_int_eq(harness.app.depth, 2);
    ck_assert(pad_latched(&harness.app.player.pad) == (_i == 0));
    app_harness_walk(&harness, "quit yes");
    ck_assert(!pad_latched(&harness.app.player.pad));
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_pause_menu_offers_only_what_has_an_effect)
{
    drive_off();
    harness.app.status.protocol = PROTOCOL_KITTY;
    app_harness_walk(&harness, "pause");
    ASSERT_SHOWS(&harness, "Auto-throttle");
    ASSERT_HIDES(&harness, "Hold assist");
    app_harness_close(&harness);

    app_harness_open(&harness);
    app_harness_choose(&harness, "Puck golf");
    app_harness_walk(&harness, "select pause down down");
    ASSERT_HIDES(&harness, "Auto-throttle");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, "Glyphs");
    app_harness_close(&harness);
}
END_TEST

START_TEST(golf_marks_the_edges_that_the_puck_can_cross)
{
    static const char *const holes[] = {
        "hairpin-golf 1\nhole Boxed\npar 2\ntee 20 44\ncup 60 44\nwall 9 9 70 9 70 70 9 70 9 9\n",
        "hairpin-golf 1\nhole Lane\npar 2\ntee 20 44\ncup 60 44\nwall 0 9 80 9 160 9\n"
        "wall 0 70 80 70 160 70\n"};
    GolfCourse course;
    Error error;
    ck_assert_msg(golffile_read(&course, fixture_source(holes[_i]), &error), "%s", error.text);
    app_harness_open(&harness);
    app_push(&harness.app,
             golf_screen(&harness.app, (GolfSetup){.run = harness.arguments.run}, &course, NULL));
    ck_assert((strchr(app_harness_screen(&harness), '<') != NULL) == (_i == 1));
    ASSERT_HIDES(&harness, "^");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_held_key_aims_without_waiting_for_the_keyboard_to_repeat)
{
    app_harness_open(&harness);
    app_harness_choose(&harness, "Puck golf");
    app_harness_walk(&harness, "select");
    ASSERT_SHOWS(&harness, " 56% power");
    app_harness_type(&harness, KITTY UP "\033[1;1:3A");
    ASSERT_SHOWS(&harness, " 58% power");
    app_harness_walk(&harness, "up");
    app_harness_run(&harness, 60);
    ASSERT_SHOWS(&harness, "100% power");
    app_harness_type(&harness, _i == 0 ? "\033[1;1:3A" : "\033[O");
    ck_assert_int_eq(app_steps_per_second(&harness.app), 0);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_list_that_goes_on_says_so)
{
    app_harness_open(&harness);
    harness.look.unicode = true;
    app_harness_choose(&harness, "Settings");
    ASSERT_HIDES(&harness, "▼");
    app_harness_resize(&harness, 40, 12);
    ASSERT_SHOWS(&harness, "▼");
    app_harness_resize(&harness, 80, 24);
    app_push(&harness.app, rebind_screen());
    ASSERT_SHOWS(&harness, "▼");
    app_harness_walk(&harness, "up");
    ASSERT_SHOWS(&harness, "▲");
    ASSERT_HIDES(&harness, "▼");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_key_with_no_name_is_not_bound_as_a_question_mark)
{
    app_harness_open(&harness);
    app_push(&harness.app, rebind_screen());
    app_harness_type(&harness, ENTER "\035");
    ASSERT_SHOWS(&harness, "no name");
    ck_assert(!harness.app.settings.pad.keymap.changed[ACTION_THROTTLE]);
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_first_name_replaces_the_default_and_a_later_one_is_edited)
{
    app_harness_open(&harness);
    app_harness_choose(&harness, "Settings");
    app_harness_type(&harness, ENTER "Ann" ENTER ENTER "ie" ENTER);
    ck_assert_str_eq(harness.app.settings.name, "Annie");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_record_is_watched_from_its_lap_and_esc_leaves_it)
{
    Store store = recordings_store();
    app_harness_open(&harness);
    harness.app.store = &store;
    app_push(&harness.app, library_screen(LIBRARY_RECORDS, &harness.arguments));
    app_harness_trial_on(&harness, "name Ring\nverge asphalt 1\n" RING);
    app_harness_run(&harness, 600);
    app_harness_send(&harness, KITTY UP);
    app_harness_finish(&harness);
    app_harness_walk(&harness, "quit select");
    app_harness_run(&harness, 93);
    ASSERT_SHOWS(&harness, " 0:00.5");
    app_harness_walk(&harness, "escape");
    ASSERT_SHOWS(&harness, "Records  1/1");
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(newcomer_suite)
{
    const RunnerTest tests[] = {
        {one_who_runs_wide_is_told_of_the_rescue, 1},
        {a_latched_throttle_outlasts_a_pause_but_not_a_loss_of_focus, 2},
        {the_pause_menu_offers_only_what_has_an_effect, 1},
        {golf_marks_the_edges_that_the_puck_can_cross, 2},
        {a_held_key_aims_without_waiting_for_the_keyboard_to_repeat, 2},
        {a_list_that_goes_on_says_so, 1},
        {a_key_with_no_name_is_not_bound_as_a_question_mark, 1},
        {a_first_name_replaces_the_default_and_a_later_one_is_edited, 1},
        {a_record_is_watched_from_its_lap_and_esc_leaves_it, 1},
        {NULL, 0},
    };
    return runner_suite("newcomer", tests);
}
