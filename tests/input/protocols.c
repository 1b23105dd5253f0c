/* The kitty keyboard protocol, win32-input-mode, the mouse and focus. */
#include <stdio.h>

#include "support/decoder_log.h"
#include "support/fixture.h"
#include "support/runner.h"

#define KITTY CSI "?15u"

START_TEST(kitty_reports_presses_repeats_and_releases)
{
    static const Exchange exchanges[] = {
        {KITTY CSI "119u" CSI "119;1:2u" CSI "119;1:3u", "+throttle,=throttle,-throttle,"},
        {KITTY CSI "D" CSI "1;1:2D" CSI "1;1:3D", "+steer left,=steer left,-steer left,"},
        {KITTY CSI "119;193u" CSI "1;129A" CSI "119:87;2u", "+throttle,+throttle,+throttle,"},
        {KITTY CSI "119;5:3u" CSI "119;3:3u" CSI "119:87;2:3u", "-throttle,-throttle,-throttle,"},
        {KITTY CSI "57407;129u" CSI "57419u" CSI "57417u" CSI "57414u",
         "+throttle,+throttle,+steer left,+select,"},
        {KITTY CSI "27u" CSI "13u" CSI "127u" CSI "47:63;2u", "+pause,+select,+restart,+help,"},
        {KITTY CSI "99;5u" CSI "122;69u" CSI "1089::99;5u",
         "+quit at once,+suspend,+quit at once,"},
        {KITTY CSI "57441;2u" CSI "57358u" CSI "1114112u" CSI "u" CSI "113;9u", "+[q],"},
        /* Without the flag for releases, nothing may wait for one. */
        {CSI "?1u" CSI "A" CSI "119u", "throttle,throttle,"},
        {CSI "A" CSI "1;1:3A" CSI "A", "throttle,-throttle,+throttle,"},
    };
    decoder_log_check(exchanges, COUNT_OF(exchanges));
}
END_TEST

START_TEST(kitty_drives_by_a_keys_place_on_any_layout)
{
    static const Exchange exchanges[] = {
        {KITTY CSI "1094::119u" CSI "1094:1062:119;2:3u", "+throttle,-throttle,"},
        /* French: z and q lie where w and a do, and so a is left to quit. */
        {KITTY CSI "122::119u" CSI "113::97u" CSI "97::113u" CSI "44:63:109;2u",
         "+throttle,+steer left,+quit,+help,"},
        /* Dvorak: p lies where r does. */
        {KITTY CSI "44::119u" CSI "112::114u" CSI "99::105;5u", "+throttle,+pause,+quit at once,"},
        /* German: y and z change places. */
        {KITTY CSI "121::122u", "+yes,"},
    };
    decoder_log_check(exchanges, COUNT_OF(exchanges));
}
END_TEST

#define W_DOWN CSI "87;17;119;1;0;1_"

START_TEST(win32_records_are_keys_with_releases)
{
    static const Exchange exchanges[] = {
        {W_DOWN W_DOWN CSI "87;17;119;0;0;1_" W_DOWN, "+throttle,=throttle,-throttle,+throttle,"},
        {CSI "37;75;0;1;256;1_" CSI "37;75;;;264_", "+steer left,-steer left,"},
        {CSI "87;17;1062;1;128;1_" CSI "104;72;56;1;32;1_", "+throttle,+throttle,"},
        {CSI "17;29;0;1;8;1_" CSI "67;46;3;1;8;1_", "+quit at once,"},
        {CSI "16;42;0;1;16;1_" CSI "191;53;63;1;16;1_" CSI "27;1;27;1;0;1_", "+help,+pause,"},
        /* The release went to another window. */
        {W_DOWN CSI "O" CSI "I" W_DOWN, "+throttle,blur,focus,+throttle,"},
    };
    decoder_log_check(exchanges, COUNT_OF(exchanges));
}
END_TEST

static const Exchange REPORTS[] = {
    {CSI "<0;10;5M" CSI "<32;11;5M" CSI "<0;11;5m", "+left 9 4,left 10 4,-left 10 4,"},
    {CSI "<18;300;80M" CSI "<35;1;1M", "+right 299 79,none 0 0,"},
    {CSI "<64;3;3M" CSI "<65;3;3M" CSI "<128;3;3M", "wheel 1,wheel -1,"},
    {CSI "M wq" CSI "M#wq", "+left 86 80,-none 86 80,"},
    {CSI "O" CSI "I", "blur,focus,"},
    {CSI "24;80R" CSI "?62;22c", "cursor,attributes,"},
};

START_TEST(the_mouse_focus_and_answers_are_not_keys)
{
    decoder_log_check(REPORTS, COUNT_OF(REPORTS));
}
END_TEST

START_TEST(reports_may_come_wrapped_in_win32_records)
{
    DecoderLog decoded = {0};
    for (const char *at = REPORTS[_i].bytes; *at != '\0'; at++) {
        char records[64];
        (void)snprintf(records, sizeof records, CSI "0;0;%d;1;0;1_" CSI "0;0;%d;0;0;1_", *at, *at);
        decoder_log_send(&decoded, records);
    }
    ck_assert_str_eq(decoded.log, REPORTS[_i].log);
}
END_TEST

RUNNER_SUITE(protocols_suite)
{
    const RunnerTest tests[] = {
        {kitty_reports_presses_repeats_and_releases, 1},
        {kitty_drives_by_a_keys_place_on_any_layout, 1},
        {win32_records_are_keys_with_releases, 1},
        {the_mouse_focus_and_answers_are_not_keys, 1},
        {reports_may_come_wrapped_in_win32_records, COUNT_OF(REPORTS)},
        {0},
    };
    return runner_suite("protocols", tests);
}
