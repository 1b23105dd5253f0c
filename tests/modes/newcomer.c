/* What the game tells someone who has never played it, and what it spares them. */
#include "golf/golffile.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"

#define KITTY "\033[?15u"

static Desk desk;

static void drive_off(void)
{
    desk_open(&desk);
    desk_choose(&desk, "Quick race");
    ASSERT_SHOWS(&desk, "Up go   Left/Right turn the nose   Down brake");
    desk_run(&desk, RACE_COUNTDOWN_STEPS + 1);
    ASSERT_HIDES(&desk, "turn the nose");
}

START_TEST(one_who_runs_wide_is_told_of_the_rescue)
{
    drive_off();
    desk_run(&desk, 300);
    ASSERT_HIDES(&desk, "r puts you back");
    desk_send(&desk, KITTY UP);
    desk_run(&desk, 200);
    ASSERT_HIDES(&desk, "r puts you back");
    for (int steps = 0; strstr(desk_screen(&desk), "r puts you back on the road") == NULL;
         steps += 10) {
        REQUIRE(steps < 600, "it was never told");
        desk_run(&desk, 10);
    }
    desk_send(&desk, "r");
    desk_run(&desk, 2);
    ASSERT_HIDES(&desk, "r puts you back");
    desk_close(&desk);
}
END_TEST

START_TEST(a_latched_throttle_outlasts_a_pause_but_not_a_loss_of_focus)
{
    drive_off();
    desk_send(&desk, UP LEFT);
    desk_run(&desk, 2);
    ASSERT_SHOWS(&desk, "Space let go");
    desk_type(&desk, _i == 0 ? "p?\033" : "\033[O");
    desk_type(&desk, "p");
    ck_assert_int_eq(desk.app.depth, 2);
    ck_assert(pad_latched(&desk.app.pad) == (_i == 0));
    desk_type(&desk, "qy");
    ck_assert(!pad_latched(&desk.app.pad));
    desk_close(&desk);
}
END_TEST

START_TEST(the_pause_menu_offers_only_what_has_an_effect)
{
    drive_off();
    desk.app.status.protocol = PROTOCOL_KITTY;
    desk_type(&desk, "p");
    ASSERT_SHOWS(&desk, "Auto-throttle");
    ASSERT_HIDES(&desk, "Hold assist");
    desk_close(&desk);

    desk_open(&desk);
    desk_choose(&desk, "Puck golf");
    desk_type(&desk, "\rp" DOWN DOWN);
    ASSERT_HIDES(&desk, "Auto-throttle");
    desk_type(&desk, "\r");
    ASSERT_SHOWS(&desk, "Glyphs");
    desk_close(&desk);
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
    desk_open(&desk);
    app_push(&desk.app, screen_golf(&desk.app.options, &course, NULL));
    ck_assert((strchr(desk_screen(&desk), '<') != NULL) == (_i == 1));
    ASSERT_HIDES(&desk, "^");
    desk_close(&desk);
}
END_TEST

START_TEST(a_held_key_aims_without_waiting_for_the_keyboard_to_repeat)
{
    desk_open(&desk);
    desk_choose(&desk, "Puck golf");
    desk_type(&desk, "\r");
    ASSERT_SHOWS(&desk, " 56% power");
    desk_type(&desk, KITTY UP "\033[1;1:3A");
    ASSERT_SHOWS(&desk, " 58% power");
    desk_type(&desk, UP);
    desk_run(&desk, 60);
    ASSERT_SHOWS(&desk, "100% power");
    desk_type(&desk, _i == 0 ? "\033[1;1:3A" : "\033[O");
    ck_assert_int_eq(app_steps_per_second(&desk.app), 0);
    desk_close(&desk);
}
END_TEST

START_TEST(a_list_that_goes_on_says_so)
{
    desk_open(&desk);
    desk.look.unicode = true;
    app_push(&desk.app, screen_title());
    ASSERT_HIDES(&desk, "▼");
    desk_resize(&desk, 40, 12);
    ASSERT_SHOWS(&desk, "▼");
    desk_type(&desk, UP);
    ASSERT_SHOWS(&desk, "▲");
    ASSERT_HIDES(&desk, "▼");
    desk_resize(&desk, 80, 24);
    app_push(&desk.app, screen_rebind());
    ASSERT_SHOWS(&desk, "▼");
    desk_close(&desk);
}
END_TEST

START_TEST(a_key_with_no_name_is_not_bound_as_a_question_mark)
{
    desk_open(&desk);
    app_push(&desk.app, screen_rebind());
    desk_type(&desk, "\r\035");
    ASSERT_SHOWS(&desk, "no name");
    ck_assert(!desk.app.options.pad.keymap.changed[ACTION_THROTTLE]);
    desk_close(&desk);
}
END_TEST

START_TEST(a_first_name_replaces_the_default_and_a_later_one_is_edited)
{
    desk_open(&desk);
    desk_choose(&desk, "Settings");
    desk_type(&desk, "\rAnn\r\rie\r");
    ck_assert_str_eq(desk.app.options.name, "Annie");
    desk_close(&desk);
}
END_TEST

START_TEST(a_record_is_watched_from_its_lap_and_esc_leaves_it)
{
    Store store = taping_store();
    desk_open(&desk);
    desk.app.options.store = &store;
    Track track = fixture_track("name Ring\nverge asphalt 1\n" RING);
    app_push(&desk.app, screen_library(true));
    app_push(&desk.app, screen_trial(&desk.app.options, &track, NULL));
    desk_run(&desk, 600);
    desk_send(&desk, KITTY UP);
    desk_finish(&desk);
    desk_type(&desk, "q\r");
    desk_run(&desk, 93);
    ASSERT_SHOWS(&desk, " 0:00.5");
    desk_type(&desk, "\033");
    ASSERT_SHOWS(&desk, "Records  1/1");
    desk_close(&desk);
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
