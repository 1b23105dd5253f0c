/* Keyboards whose letters are not W, A, S and D, or do not repeat; and the keypad. */
#include "input/driving_keys.h"
#include "support/app_harness.h"
#include "support/recordings.h"
#include "support/runner.h"
#include "support/scratch.h"

static Desk desk;

/* What the keys in the places of W, A, S and D type. */
static const char *const LAYOUTS[][ACTION_HELD_COUNT] = {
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
    pad_release(&desk.app.pad);
    desk_type(&desk, key);
    return pad_step(&desk.app.pad, (Situation){.speed = 1}, 0, desk.app.now);
}

static void expect_to_drive(const char *const keys[ACTION_HELD_COUNT])
{
    const int depth = desk.app.depth;
    ck_assert_int_eq(controls_after(keys[0]).throttle, CONTROLS_FULL);
    ck_assert_int_eq(controls_after(keys[1]).steer, -CONTROLS_FULL);
    ck_assert_int_eq(controls_after(keys[2]).brake, CONTROLS_FULL);
    ck_assert_int_eq(controls_after(keys[3]).steer, CONTROLS_FULL);
    ck_assert_int_eq(desk.app.depth, depth);
}

START_TEST(the_four_keys_that_were_pressed_drive_in_the_next_game)
{
    Store store = taping_store();
    desk_open(&desk);
    desk.app.options.store = &store;
    desk_choose(&desk, "Settings");
    desk_type(&desk, UP UP "\r");
    for (int i = 0; i < ACTION_HELD_COUNT; i++)
        desk_type(&desk, LAYOUTS[_i][i]);
    ASSERT_SHOWS(&desk, _i == 0 ? "Saved. 'quit' is now a." : "Saved.");
    desk_close(&desk);

    desk_open(&desk);
    desk.app.options.store = &store;
    settings_load(&desk.app.options);
    app_configure(&desk.app);
    ck_assert_str_eq(taping_reports(&store), "");
    desk_race(&desk);
    expect_to_drive(LAYOUTS[_i]);
    expect_to_drive((const char *[]){UP, LEFT, DOWN, RIGHT});
    const Keymap *const keymap = &desk.app.options.pad.keymap;
    ck_assert_str_eq(bindings_names(bindings_keys(keymap, ACTION_THRUST_UP)).text,
                     *LAYOUTS[_i][0] == ',' ? "Comma" : LAYOUTS[_i][0]);
    desk_close(&desk);
}
END_TEST

START_TEST(any_four_keys_drive_and_leave_no_action_without_a_key)
{
    static const Chord pool[] = {'w', 'a', 's', 'd', 'h', 'j', 'k',        'l',
                                 'q', 'r', 'x', 'y', ' ', 'z', KEYCODE_UP, KEYCODE_LEFT};
    Rng rng = {1};
    Keymap keymap = {0};
    for (int round = 0; round < 2000; round++) {
        Chord pressed[ACTION_HELD_COUNT];
        const int first = rng_below(&rng, COUNT_OF(pool));
        const int stride = 1 + 2 * rng_below(&rng, COUNT_OF(pool) / 2);
        for (int i = 0; i < ACTION_HELD_COUNT; i++)
            pressed[i] = pool[(first + i * stride) % COUNT_OF(pool)];
        keymap = driving_keys_bind(round % 4 == 0 ? &(Keymap){0} : &keymap, pressed);
        for (int i = 0; i < ACTION_HELD_COUNT; i++)
            REQUIRE((int)bindings_action(&keymap, (Key){.code = pressed[i]}) == i, "round %d",
                    round);
        for (int i = 0; i < ACTION_NONE; i++)
            REQUIRE(bindings_keys(&keymap, (Action)i)->chords[0] != 0, "round %d", round);
    }
}
END_TEST

START_TEST(a_key_pressed_twice_is_refused_and_esc_changes_nothing)
{
    desk_open(&desk);
    desk_choose(&desk, "Settings");
    desk_type(&desk, UP UP "\rzz");
    ASSERT_SHOWS(&desk, "z is already 'throttle'");
    desk_type(&desk, "qs\033");
    ASSERT_SHOWS(&desk, "Glyphs");
    ck_assert(!desk.app.options.pad.keymap.changed[ACTION_THROTTLE]);
    desk_close(&desk);
}
END_TEST

static void hold(const char *key)
{
    desk_send(&desk, key);
    desk_run(&desk, 30);
    for (int i = 0; i < 5; i++) {
        desk_send(&desk, key);
        desk_run(&desk, 2);
    }
}

START_TEST(a_dead_throttle_letter_on_the_grid_suggests_the_cure)
{
    desk_open(&desk);
    desk_race(&desk);
    desk_send(&desk, LAYOUTS[_i][0]);
    ASSERT_HIDES(&desk, "not driving");
    hold(LAYOUTS[_i][0]);
    ASSERT_SHOWS(&desk, "Keys not driving? Try the arrows, or Esc, Settings");
    desk_close(&desk);
}
END_TEST

START_TEST(letters_that_work_bring_no_advice)
{
    static const char *const keys[][2] = {{"w", "a"}, {"ц", "ф"}};
    desk_open(&desk);
    desk_race(&desk);
    hold(keys[_i][0]);
    for (int tap = 0; tap < 12; tap++) {
        desk_run(&desk, 60);
        desk_send(&desk, keys[_i][tap % 2]);
        ASSERT_HIDES(&desk, "arrow");
    }
    desk_close(&desk);
}
END_TEST

START_TEST(letters_that_never_repeat_point_to_the_arrows)
{
    desk_open(&desk);
    desk_race(&desk);
    hold(LEFT);
    for (int press = 0; press < 3; press++) {
        ASSERT_HIDES(&desk, "repeat");
        desk_run(&desk, 120);
        desk_send(&desk, "w");
    }
    ASSERT_SHOWS(&desk, "Held letters do not seem to repeat here");
    desk_close(&desk);
}
END_TEST

START_TEST(the_keypads_digits_drive_unless_they_are_bound)
{
    desk_open(&desk);
    desk_race(&desk);
    expect_to_drive((const char *[]){"8", "4", "2", "6"});
    expect_to_drive((const char *[]){"\033Ox", "\033Ot", "\033Or", "\033Ov"});
    Keymap keymap = {0};
    ck_assert(bindings_air_action(&keymap, (Key){.code = '4'}) == ACTION_ROLL_LEFT);
    bindings_set(&keymap, ACTION_RESCUE, (KeySet){{'8'}});
    ck_assert(bindings_action(&keymap, (Key){.code = '8'}) == ACTION_RESCUE);
    desk_close(&desk);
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
