/* Plain keys: what any terminal sends, and what it is bound to. */
#include "input/bindings.h"
#include "support/decoder_log.h"
#include "support/fixture.h"
#include "support/runner.h"

#define DRIVING "throttle,steer left,brake,steer right,"

START_TEST(driving_keys_work_in_every_encoding_and_layout)
{
    static const Exchange exchanges[] = {
        {CSI "A" CSI "D" CSI "B" CSI "C", DRIVING},
        {"\033OA\033OD\033OB\033OC", DRIVING},
        {CSI "1;2A" CSI "1;3D" CSI "1;5B" CSI "1;8C", DRIVING},
        {CSI "a" CSI "d\033Ob\033Oc", DRIVING}, /* rxvt, with Shift and with Ctrl */
        {"wasd", DRIVING},
        {"WASD", DRIVING},
        {"khjl", DRIVING},
        {"цфыв", DRIVING},
        {"ЦФЫВ", DRIVING},
        {"ЦФІВ", DRIVING},
        {"лрод", DRIVING},
        {"ςασδ", DRIVING},
        {"ΚΗΞΛ", DRIVING},
        {"صشسي", DRIVING},
        {"ㅈㅁㄴㅇ", DRIVING},
        {"ליחך", DRIVING},
    };
    decoder_log_check(exchanges, COUNT_OF(exchanges));
}
END_TEST

START_TEST(other_keys_do_what_the_help_says)
{
    static const Exchange exchanges[] = {
        {" rp?qy", "coast,rescue,pause,help,quit,yes,"},
        {"\r\n\033OM", "select,select,select,"},
        {"\177\b", "restart,restart,"},
        {"\003\032\014", "quit at once,suspend,redraw,"},
        {"йн", "quit,yes,"},
        {"\033q\027é\t", "[q],[Ctrl-W],[é],follow next car,"},
        {"\033", "pause,"},
        {"\033\033", "pause,pause,"},
        {"\033" CSI "3;4R", "pause,cursor,"},
    };
    decoder_log_check(exchanges, COUNT_OF(exchanges));
}
END_TEST

START_TEST(unknown_sequences_leak_no_keys)
{
    static const Exchange exchanges[] = {
        {CSI "15~" CSI "5;5~\033OP\033OS" CSI "H" CSI "Zw", "throttle,"},
        {CSI "[A" CSI "[Dw", "throttle,"},
        {CSI "?2026;2$y" CSI ">1;10;0c" CSI "1 Aw", "throttle,"},
        {CSI "3$w", "throttle,"}, /* rxvt's Shift-Delete */
        {"\033]11;rgb:dada/0/0\aw", "throttle,"},
        {"\033]11;rgb:dada/0/0\033\\w", "throttle,"},
        {"\033P>|wasd 1.0\033\\\033_Gq\033\\w", "throttle,"},
        {CSI "99999999999999999999;1;2;3;4;5;6;7:8:9:1:2~w", "throttle,"},
        {CSI "1;" CSI "A", "throttle,"},
        {"\xd1w\xff\x80\xed\xa0\x80", "throttle,"},
    };
    decoder_log_check(exchanges, COUNT_OF(exchanges));
}
END_TEST

START_TEST(a_lone_escape_is_a_key_once_and_soon)
{
    DecoderLog decoded = {.now = 100};
    ck_assert(isinf(decoder_deadline(&decoded.decoder)));
    decoder_log_send(&decoded, "\033");
    ck_assert_double_le(decoder_deadline(&decoded.decoder), 100.1);
    decoder_log_wait(&decoded, 0.1);
    decoder_log_wait(&decoded, 0.1);
    ck_assert(isinf(decoder_deadline(&decoded.decoder)));
    decoder_log_send(&decoded, _i == 0 ? "w" : "[A");
    ck_assert_str_eq(decoded.log, "pause,throttle,");
}
END_TEST

START_TEST(a_key_that_looks_like_the_start_of_a_string_does_not_deafen)
{
    DecoderLog decoded = {0};
    decoder_log_send(&decoded, _i == 0 ? "\033]" : "\033P");
    for (int repeat = 0; repeat < 50; repeat++) {
        decoder_log_wait(&decoded, 0.04);
        decoder_log_send(&decoded, "w");
    }
    ASSERT_CONTAINS(decoded.log, "throttle,");
}
END_TEST

START_TEST(garbage_gives_only_sane_inputs_and_passes)
{
    static const char likely[] = "\033\033\033[[[O;;:<?0123456789uM_mAR]\\";
    Rng rng = {1};
    DecoderLog decoded = {0};
    for (int i = 0; i < 300000; i++) {
        const uint8_t byte = rng_below(&rng, 8) == 0
                                 ? (uint8_t)rng_below(&rng, 256)
                                 : (uint8_t)likely[rng_below(&rng, COUNT_OF(likely))];
        Input input;
        if (!decoder_feed(&decoded.decoder, byte, 0, &input))
            continue;
        REQUIRE(input.kind != INPUT_KEY || (input.key.code > 0 && input.key.code <= KEYCODE_LEFT),
                "key %u", input.key.code);
        REQUIRE(input.kind != INPUT_POINTER ||
                    (input.pointer.column >= 0 && input.pointer.row >= 0),
                "a pointer off the screen");
    }
    decoder_log_wait(&decoded, 2);
    decoded.log[0] = '\0';
    decoder_log_send(&decoded, "w");
    ck_assert_str_eq(decoded.log, "throttle,");
}
END_TEST

START_TEST(no_key_is_bound_twice)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        const Binding *const binding = bindings_at((Action)action);
        ck_assert(binding->does != NULL && binding->defaults.chords[0] != 0);
        for (int i = 0; i < BINDING_KEYS_MAX && binding->defaults.chords[i] != 0; i++) {
            const Chord chord = binding->defaults.chords[i];
            const Key key = {chord % CHORD_CTRL, .ctrl = chord >= CHORD_CTRL};
            const bool in_air = !bindings_clash((Action)action, ACTION_THROTTLE);
            if (action == ACTION_ITEM)
                ck_assert_int_eq(bindings_pad_action(&(Keymap){0}, key), action);
            else if (binding->kind == ACTION_KIND_CHAT)
                ck_assert_int_eq(bindings_chat_action(&(Keymap){0}, key), action);
            else
                ck_assert_int_eq(
                    (in_air ? bindings_air_action : bindings_action)(&(Keymap){0}, key), action);
        }
    }
}
END_TEST

RUNNER_SUITE(decoder_suite)
{
    const RunnerTest tests[] = {
        {driving_keys_work_in_every_encoding_and_layout, 1},
        {other_keys_do_what_the_help_says, 1},
        {unknown_sequences_leak_no_keys, 1},
        {a_lone_escape_is_a_key_once_and_soon, 2},
        {a_key_that_looks_like_the_start_of_a_string_does_not_deafen, 2},
        {garbage_gives_only_sane_inputs_and_passes, 1},
        {no_key_is_bound_twice, 1},
        {0},
    };
    return runner_suite("decoder", tests);
}
