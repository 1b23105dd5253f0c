/* Sharing one keyboard out between two drivers. */
#include "input/pair_keys.h"
#include "support/fixture.h"
#include "support/runner.h"

static void expect_key(const Keymap *shared, Key key, Seat seat, Action action)
{
    REQUIRE(bindings_pad_action(shared, key) == action &&
                pair_keys_seat(shared, key, action) == seat,
            "%s is not seat %d's %s", keyname_of(key.code).text, seat, bindings_at(action)->name);
}

static void expect_keys(const Keymap *keymap, Seat seat, const Chord chords[])
{
    const Keymap shared = pair_keys_share(keymap);
    for (int i = 0; pair_keys_action(i) != ACTION_NONE; i++)
        expect_key(&shared, (Key){.code = chords[i]}, seat, pair_keys_action(i));
}

#define ARROWS KEYCODE_UP, KEYCODE_DOWN, KEYCODE_LEFT, KEYCODE_RIGHT

START_TEST(each_has_one_side_of_the_keyboard)
{
    const Keymap keymap = {0};
    expect_keys(&keymap, SEAT_LEFT, (const Chord[]){'w', 's', 'a', 'd', 'z', 'x', 'c', 'r'});
    expect_keys(&keymap, SEAT_RIGHT, (const Chord[]){ARROWS, 'm', ',', '.', '/'});
    const Keymap shared = pair_keys_share(&keymap);
    expect_key(&shared, (Key){.code = '8'}, SEAT_RIGHT, ACTION_THROTTLE);
    ck_assert_int_eq(bindings_action(&shared, (Key){.code = 'k'}), ACTION_NONE);
}
END_TEST

START_TEST(bound_keys_are_kept_unless_they_need_a_modifier)
{
    Keymap keymap = {0};
    bindings_set(&keymap, ACTION_THROTTLE, (KeySet){{'e'}});
    bindings_set(&keymap, ACTION_DRIFT, (KeySet){{'n', ' '}});
    bindings_set(&keymap, ACTION_BOOST, (KeySet){{CHORD_CTRL | 'x', '<'}});
    bindings_set(&keymap, ACTION_PAUSE, (KeySet){{'/'}});
    expect_keys(&keymap, SEAT_LEFT, (const Chord[]){'e', 's', 'a', 'd', ' ', 'x', 'c', 'r'});
    expect_keys(&keymap, SEAT_RIGHT, (const Chord[]){ARROWS, 'n', ',', '.', 'm'});
}
END_TEST

START_TEST(a_french_keyboard_is_shared_by_the_places_of_its_keys)
{
    const Keymap shared = pair_keys_share(&(Keymap){0});
    expect_key(&shared, (Key){.code = 'z', .base = 'w'}, SEAT_LEFT, ACTION_THROTTLE);
    expect_key(&shared, (Key){.code = 'q', .base = 'a'}, SEAT_LEFT, ACTION_LEFT);
    expect_key(&shared, (Key){.code = 'w', .base = 'z'}, SEAT_LEFT, ACTION_DRIFT);
    expect_key(&shared, (Key){.code = 'm', .base = ';'}, SEAT_RIGHT, ACTION_DRIFT);
    expect_key(&shared, (Key){.code = '!', .base = '/'}, SEAT_RIGHT, ACTION_RESCUE);
}
END_TEST

static Chord any_chord(Rng *rng)
{
    if (rng_below(rng, 8) == 0)
        return (Chord)(KEYCODE_UP + rng_below(rng, 4));
    const Chord letter = (Chord)('a' + rng_below(rng, 26));
    if (rng_below(rng, 2) == 0)
        return rng_below(rng, 8) == 0 ? letter | CHORD_CTRL : letter;
    return (Chord)(' ' + rng_below(rng, 'A' - ' '));
}

static Keymap any_keymap(Rng *rng)
{
    Keymap keymap = {0};
    for (int changes = rng_below(rng, 80); changes > 0; changes--) {
        const Action action = bindings_rebindable(rng_below(rng, ACTION_COUNT));
        KeySet keys = {{0}};
        for (int i = rng_below(rng, BINDING_KEYS_MAX + 1) - 1; i >= 0; i--)
            keys.chords[i] = any_chord(rng);
        if (action != ACTION_NONE)
            bindings_set(&keymap, action, keys);
    }
    return keymap;
}

START_TEST(whatever_is_bound_each_has_a_plain_key_of_their_own_for_everything)
{
    Rng rng = {1};
    for (int round = 0; round < 1000; round++) {
        const Keymap keymap = any_keymap(&rng);
        const Keymap shared = pair_keys_share(&keymap);
        for (int i = 0; pair_keys_action(i) != ACTION_NONE; i++)
            for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
                const Chord chord = bindings_keys(&shared, pair_keys_action(i))->chords[seat];
                REQUIRE(chord != 0 && (chord & CHORD_CTRL) == 0 &&
                            (chord >= 0x80 || strchr("!\"#$%&()*+:<>?@", (int)chord) == NULL),
                        "round %d gives %#x", round, chord);
                expect_key(&shared, (Key){.code = chord}, seat, pair_keys_action(i));
            }
        const Chord pause = bindings_keys(&keymap, ACTION_PAUSE)->chords[0];
        REQUIRE(pause == 0 || bindings_owner(&shared, pause, ACTION_PAUSE) == ACTION_PAUSE,
                "round %d takes the pause key", round);
    }
}
END_TEST

RUNNER_SUITE(pair_keys_suite)
{
    const RunnerTest tests[] = {
        {each_has_one_side_of_the_keyboard, 1},
        {bound_keys_are_kept_unless_they_need_a_modifier, 1},
        {a_french_keyboard_is_shared_by_the_places_of_its_keys, 1},
        {whatever_is_bound_each_has_a_plain_key_of_their_own_for_everything, 1},
        {NULL, 0},
    };
    return runner_suite("pair-keys", tests);
}
