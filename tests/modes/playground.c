/* Free drive's playground, as the player meets it. */
#include <stdio.h>

#include "modes/commands.h"
#include "support/app_harness.h"
#include "support/picture.h"
#include "support/runner.h"

static AppHarness harness;

static void open_drive(void)
{
    app_harness_open(&harness);
    harness.app.settings.pad.auto_throttle = true;
    app_configure(&harness.app);
    drive_command.open(&harness.app, &harness.arguments);
}

static int count_in_world(char letter)
{
    const char *const screen = app_harness_screen(&harness);
    int count = 0;
    int row = 0;
    for (const char *at = screen; *at != '\0'; row += *at++ == '\n')
        count += *at == letter && row > 1 && row < harness.height - 2;
    return count;
}

START_TEST(everything_can_be_told_apart_in_plain_letters)
{
    static const char *const sights[] = {">>>>>>", "==#", "%%%%",  "ICE",    "////", "DIRT",
                                         ",,,,",   "A A", "DRIFT", "SLALOM", "($)",  "@@>"};
    open_drive();
    for (int i = 0; i < COUNT_OF(sights); i++)
        ASSERT_SHOWS(&harness, sights[i]);
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_bare_world_is_one_key_away_and_classic_is_always_bare)
{
    open_drive();
    ASSERT_SHOWS(&harness, "o bare world");
    app_harness_walk(&harness, _i == 0 ? "playground" : "tuning");
    ASSERT_SHOWS(&harness, "o playground");
    ASSERT_HIDES(&harness, "SLALOM");
    app_harness_walk(&harness, "playground");
    ASSERT_SHOWS(&harness, "t sport");
    ASSERT_SHOWS(&harness, "SLALOM");
    app_harness_close(&harness);
}
END_TEST

START_TEST(a_drift_smokes_and_has_a_charge_meter_in_either_world)
{
    open_drive();
    if (_i == 1)
        app_harness_walk(&harness, "playground");
    ASSERT_SHOWS(&harness, "..1..2..3");
    app_harness_run(&harness, 100);
    picture_use_utf8();
    harness.look = LOOK_BEST;
    ASSERT_HIDES(&harness, "░");
    app_harness_send(&harness, LEFT "z");
    app_harness_run(&harness, 20);
    ASSERT_SHOWS(&harness, "░");
    app_harness_close(&harness);
}
END_TEST

START_TEST(pins_fall_score_and_are_stood_up_by_a_key)
{
    open_drive();
    const int standing = count_in_world('A');
    ASSERT_SHOWS(&harness, "0/10  Bowl over the pins");
    app_harness_run(&harness, 320);
    ck_assert_int_lt(count_in_world('A'), standing - 3);
    ASSERT_SHOWS(&harness, "pins +");
    ASSERT_SHOWS(&harness, " x2 ");
    ASSERT_SHOWS(&harness, "Done: Bowl");
    app_harness_walk(&harness, "clear");
    ck_assert_int_eq(count_in_world('A'), standing);
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_best_chain_and_the_dares_last_through_every_vehicle_and_a_restart)
{
    static const char *const names[] = {"v power", "v ship",  "v puck",    "v plane",
                                        "v kart",  "v rally", "v formula", "v car"};
    open_drive();
    app_harness_run(&harness, 320);
    ASSERT_HIDES(&harness, "best");
    app_harness_walk(&harness, "restart");
    char best[16];
    ASSERT_SHOWS(&harness, "best ");
    (void)snprintf(best, sizeof best, "%.8s", strstr(app_harness_screen(&harness), "best "));
    for (int i = 0; i < COUNT_OF(names); i++) {
        app_harness_walk(&harness, "vehicle");
        ASSERT_SHOWS(&harness, names[i]);
        if (i != 2 && i != 3) {
            ASSERT_SHOWS(&harness, best);
            ASSERT_SHOWS(&harness, "1/10  Tap z as you steer");
        }
    }
    app_harness_close(&harness);
}
END_TEST

/* The floor is kept between frames, so each must be what a fresh screen would draw. */
START_TEST(it_draws_at_every_size_and_look_as_if_afresh)
{
    static const int sizes[][2] = {{40, 12}, {80, 24}, {200, 14}, {41, 60}, {160, 48}};
    static AppHarness fresh;
    picture_use_utf8();
    open_drive();
    app_harness_open(&fresh);
    drive_command.open(&fresh.app, &fresh.arguments);
    app_harness_resize(&fresh, sizes[_i][0], sizes[_i][1]);
    (void)app_harness_screen(&harness);
    app_harness_resize(&harness, sizes[_i][0], sizes[_i][1]);
    for (int look = 0; look < PICTURE_LOOKS; look++) {
        harness.look = picture_look(look);
        (void)app_harness_screen(&harness);
    }
    fresh.look = harness.look;
    (void)app_harness_screen(&fresh);
    ck_assert_int_eq(picture_difference(&harness.canvas, &fresh.canvas,
                                        (Rect){0, 0, sizes[_i][0], sizes[_i][1] - 1}),
                     0);
    app_harness_run(&harness, 270);
    for (int look = 0; look < PICTURE_LOOKS; look++) {
        harness.look = picture_look(look);
        ASSERT_SHOWS(&harness, "speed");
    }
    app_harness_close(&fresh);
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(playground_suite)
{
    const RunnerTest tests[] = {
        {everything_can_be_told_apart_in_plain_letters, 1},
        {the_bare_world_is_one_key_away_and_classic_is_always_bare, 2},
        {a_drift_smokes_and_has_a_charge_meter_in_either_world, 2},
        {pins_fall_score_and_are_stood_up_by_a_key, 1},
        {the_best_chain_and_the_dares_last_through_every_vehicle_and_a_restart, 1},
        {it_draws_at_every_size_and_look_as_if_afresh, 5},
        {NULL, 0},
    };
    return runner_suite("playground-screen", tests);
}
