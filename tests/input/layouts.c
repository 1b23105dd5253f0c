/* Keyboards whose letters are not W, A, S and D, or do not repeat; and the keypad. */
#include "input/driving_keys.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"

static AppHarness harness;

/* What the keys in the places of W, A, S and D type. */
static const char *const LAYOUTS[][CONTROL_COUNT] = {
    {"z", "q", "s", "d"}, /* AZERTY */
    {"'", "ש", "ד", "ג"}, /* Hebrew */
    {"њ", "а", "с", "д"}, /* Serbian */
    {"ไ", "ฟ", "ห", "ก"}, /* Thai */
    {"в", "а", "с", "д"}, /* Bulgarian phonetic */
    {",", "a", "o", "e"}, /* Dvorak */
    {"w", "a", "r", "s"}, /* Colemak */
};
enum { LAYOUTS_WITHOUT_W = COUNT_OF(LAYOUTS) - 1 };

static Controls controls_after(const char *key)
{
    pad_release(&harness.app.player.pad);
    app_harness_type(&harness, key);
    return pad_step(&harness.app.player.pad, (Situation){.speed = 1}, 0, harness.app.now);
}

static void expect_to_drive(const char *const keys[CONTROL_COUNT])
{
    const int depth = harness.app.depth;
    ck_assert_int_eq(controls_after(keys[0]).throttle, CONTROLS_FULL);
    ck_assert_int_eq(controls_after(keys[1]).steer, -CONTROLS_FULL);
    ck_assert_int_eq(controls_after(keys[2]).brake, CONTROLS_FULL);
    ck_assert_int_eq(controls_after(keys[3]).steer, CONTROLS_FULL);
    ck_assert_int_eq(harness.app.depth, depth);
}

START_TEST(the_four_keys_that_were_pressed_drive_in_the_next_game)
{
    Store store = recordings_store();
    app_harness_open(&harness);
    harness.app.store = &store;
    app_harness_choose(&harness, "Settings");
    app_harness_walk(&harness, "up up select");
    for (int i = 0; i < CONTROL_COUNT; i++)
        app_harness_type(&harness, LAYOUTS[_i][i]);
    ASSERT_SHOWS(&harness, _i == 0 ? "Saved. 'drift' is now w. 'quit' is" : "Saved.");
    app_harness_close(&harness);

    app_harness_open(&harness);
    harness.app.store = &store;
    settings_load(&harness.app.settings, &store);
    app_configure(&harness.app);
    ck_assert_str_eq(recordings_reports(&store), "");
    app_harness_race(&harness);
    expect_to_drive(LAYOUTS[_i]);
    expect_to_drive((const char *[]){UP, LEFT, DOWN, RIGHT});
    const Keymap *const keymap = &harness.app.settings.pad.keymap;
    ck_assert_str_eq(bindings_names(bindings_keys(keymap, ACTION_THRUST_UP)).text,
                     *LAYOUTS[_i][0] == ',' ? "Comma" : LAYOUTS[_i][0]);
    app_harness_close(&harness);
}
END_TEST

START_TEST(any_four_keys_drive_and_leave_no_action_without_a_key)
{
    static const Chord pool[] = {'w', 'a', 's', 'd', 'h', 'j', 'k',        'l',
                                 'q', 'r', 'x', 'y', ' ', 'z', KEYCODE_UP, KEYCODE_LEFT};
    Rng rng = {1};
    Keymap keymap = {0};
    for (int round = 0; round < 2000; round++) {
        Chord pressed[CONTROL_COUNT];
        const int first = rng_below(&rng, COUNT_OF(pool));
        const int stride = 1 + 2 * rng_below(&rng, COUNT_OF(pool) / 2);
        for (int i = 0; i < CONTROL_COUNT; i++)
            pressed[i] = pool[(first + i * stride) % COUNT_OF(pool)];
        keymap = driving_keys_bind(round % 4 == 0 ? &(Keymap){0} : &keymap, pressed);
        for (int i = 0; i < CONTROL_COUNT; i++)
            REQUIRE((int)bindings_action(&keymap, (Key){.code = pressed[i]}) == i, "round %d",
                    round);
        for (int i = 0; i < ACTION_COUNT; i++)
            REQUIRE(bindings_keys(&keymap, (Action)i)->chords[0] != 0, "round %d", round);
    }
}
END_TEST

START_TEST(a_key_pressed_twice_is_refused_and_esc_changes_nothing)
{
    app_harness_open(&harness);
    app_harness_choose(&harness, "Settings");
    app_harness_type(&harness, UP UP ENTER "zz");
    ASSERT_SHOWS(&harness, "z is already 'throttle'");
    app_harness_type(&harness, "qs" ESCAPE);
    ASSERT_SHOWS(&harness, "Glyphs");
    ck_assert(!harness.app.settings.pad.keymap.changed[ACTION_THROTTLE]);
    app_harness_close(&harness);
}
END_TEST

static void hold(const char *key)
{
    app_harness_send(&harness, key);
    app_harness_run(&harness, 30);
    for (int i = 0; i < 5; i++) {
        app_harness_send(&harness, key);
        app_harness_run(&harness, 2);
    }
}

START_TEST(a_dead_throttle_letter_on_the_grid_suggests_the_cure)
{
    app_harness_open(&harness);
    app_harness_race(&harness);
    app_harness_send(&harness, LAYOUTS[_i][0]);
    ASSERT_HIDES(&harness, "not driving");
    hold(LAYOUTS[_i][0]);
    ASSERT_SHOWS(&harness, "Keys not driving? Try the arrows, or Esc, Settings");
    app_harness_close(&harness);
}
END_TEST

START_TEST(letters_that_work_bring_no_advice)
{
    static const char *const keys[][2] = {{"w", "a"}, {"ц", "ф"}};
    app_harness_open(&harness);
    app_harness_race(&harness);
    hold(keys[_i][0]);
    for (int tap = 0; tap < 12; tap++) {
        app_harness_run(&harness, 60);
        app_harness_send(&harness, keys[_i][tap % 2]);
        ASSERT_HIDES(&harness, "arrow");
    }
    app_harness_close(&harness);
}
END_TEST

START_TEST(letters_that_never_repeat_point_to_the_arrows)
{
    app_harness_open(&harness);
    app_harness_race(&harness);
    hold(LEFT);
    for (int press = 0; press < 3; press++) {
        ASSERT_HIDES(&harness, "repeat");
        app_harness_run(&harness, 120);
        app_harness_send(&harness, "w");
    }
    ASSERT_SHOWS(&harness, "Held letters do not seem to repeat here");
    app_harness_close(&harness);
}
END_TEST

START_TEST(the_keypads_digits_drive_unless_they_are_bound)
{
    app_harness_open(&harness);
    app_harness_race(&harness);
    expect_to_drive((const char *[]){"8", "4", "2", "6"});
    expect_to_drive((const char *[]){"\033Ox", "\033Ot", "\033Or", "\033Ov"});
    Keymap keymap = {0};
    ck_assert(bindings_air_action(&keymap, (Key){.code = '4'}) == ACTION_ROLL_LEFT);
    bindings_set(&keymap, ACTION_RESCUE, (KeySet){{'8'}});
    ck_assert(bindings_action(&keymap, (Key){.code = '8'}) == ACTION_RESCUE);
    app_harness_close(&harness);
}
END_TEST

RUNNER_SUITE(layouts_suite)
{
    const RunnerTest tests[] = {
        {the_four_keys_that_were_pressed_drive_in_the_next_game, COUNT_OF(LAYOUTS)},
        {any_four_keys_drive_and_leave_no_action_without_a_key, 1},
        {a_key_pressed_twice_is_refused_and_esc_changes_nothing, 1},
        {a_dead_throttle_letter_on_the_grid_suggests_the_cure, LAYOUTS_WITHOUT_W},
        {letters_that_work_bring_no_advice, 2},
        {letters_that_never_repeat_point_to_the_arrows, 1},
        {the_keypads_digits_drive_unless_they_are_bound, 1},
        {NULL, 0},
    };
    return runner_suite("layouts", tests);
}
