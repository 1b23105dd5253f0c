/* The ways through the game's screens. */
#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/menu.h"
#include "support/terminal/trace.h"
#include "support/terminal/tracks.h"

START_TEST(a_race_runs_from_the_grid_to_the_results_and_starts_again)
{
    if (!expect_time_for("a whole race"))
        return;
    const char *const track = tracks_tiny();
    const Outcome headless = child_run(
        HAIRPIN("race", track, "--autopilot", "--rivals=1", "--seed=5", "--headless"), "");
    static const char own[] = ",You,car,1,";
    EXPECT_IN(headless.out, own);
    const char *const time = strstr(headless.out, own) + strlen(own);

    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){.kbit = 128, .round_trip = 0.1},
                                              HAIRPIN("race", track, "--autopilot", "--rivals=1",
                                                      "--seed=5", "--telemetry", trace_live()));
    AWAIT_TEXT(pty, "Lap 1/1");
    AWAIT_TEXT(pty, "Results: Tiny");
    /* The link changes nothing in the race. */
    AWAIT_TEXT(pty, scratch_format("%.*s", (int)strcspn(time, ","), time));
    trace_expect_complete();
    pty_harness_tap(pty, BACKSPACE);
    AWAIT(pty, !pty_harness_shows(pty, "Results") && pty_harness_shows(pty, IN_RACE));
    expect_quit(pty);
}
END_TEST

START_TEST(the_menu_leads_to_a_race_and_back)
{
    PtyHarness *const pty = pty_harness_start((PtyHarnessSetup){.kind.kitty = true}, HAIRPIN(NULL));
    pty_harness_send(pty, menu_keys(pty, "Quick race"));
    AWAIT(pty, pty_harness_shows(pty, IN_RACE) && pty_harness_shows(pty, "Lap 1/"));
    pty_harness_tap(pty, 'q');
    AWAIT_TEXT(pty, "Quit to the menu?");
    pty_harness_tap(pty, 'y');
    AWAIT(pty, pty_harness_shows(pty, IN_MENU) && !pty_harness_shows(pty, IN_RACE));
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
}
END_TEST

START_TEST(a_lone_escape_pauses)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){0}, NULL);
    pty_harness_tap(pty, '\033');
    AWAIT_TEXT(pty, IN_PAUSE);
    expect_quit(pty);
}
END_TEST

static const struct {
    EmulatorKind kind;
    const char *method, *link, *stroke;
} METHODS[] = {
    {{0}, "hold timers", "round trip", "typed"},
    {{.mute = true}, "hold timers", "no answer", "typed"},
    {{.kitty = true}, "key releases (kitty)", "round trip", "release "},
    {{.win32 = true}, "key releases (win32)", "round trip", "release "},
};

START_TEST(keys_shows_the_method_the_link_and_each_stroke)
{
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){.kind = METHODS[_i].kind}, HAIRPIN("keys"));
    AWAIT_TEXT(pty, METHODS[_i].link);
    expect_protocol(pty);
    pty_harness_tap(pty, ARROW_LEFT);
    AWAIT(pty, pty_harness_shows(pty, METHODS[_i].stroke) && pty_harness_shows(pty, "steer left"));
    AWAIT_TEXT(pty, METHODS[_i].method);
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
}
END_TEST

/* Holds a key, and returns whether its press and its repeats all showed promptly. Those that a
 * busy machine bunches up teach nothing. */
static bool hold_undisturbed(PtyHarness *pty, int key)
{
    const double prompt = 0.1, pressed_at = clock_now();
    const double repeats_at = pressed_at + pty->setup.repeat_delay;
    double longest = 0;
    pty_harness_press(pty, key);
    while (clock_now() < pressed_at + 0.8) {
        const double heard_at = pty->heard_at;
        pty_harness_pump();
        const double due_at = heard_at < pressed_at ? pressed_at : greater(heard_at, repeats_at);
        longest = greater(longest, clock_now() - due_at);
    }
    return longest < prompt;
}

START_TEST(keys_learns_the_repeat_timing)
{
    PtyHarness *const pty = pty_harness_start(
        (PtyHarnessSetup){.repeat_delay = 0.25, .repeat_interval = 0.033}, HAIRPIN("keys"));
    AWAIT_TEXT(pty, "assumed");
    /* The first hold that the machine does not disturb must be enough. */
    const double give_up_at = clock_now() + EXPECT_PATIENCE;
    for (int hold = 0; !pty_harness_shows(pty, "learnt") && clock_now() < give_up_at; hold++)
        if (hold_undisturbed(pty, hold % 2 == 0 ? ARROW_UP : ARROW_DOWN))
            break;
    pty->repeating = 0;
    AWAIT_TEXT(pty, "learnt");
    pty_harness_tap(pty, 'q');
    expect_end(pty, 0);
}
END_TEST

RUNNER_SUITE(screens_suite)
{
    return runner_suite(
        "screens",
        (const RunnerTest[]){{a_race_runs_from_the_grid_to_the_results_and_starts_again, 1},
                             {the_menu_leads_to_a_race_and_back, 1},
                             {a_lone_escape_pauses, 1},
                             {keys_shows_the_method_the_link_and_each_stroke, COUNT_OF(METHODS)},
                             {keys_learns_the_repeat_timing, 1},
                             {NULL, 0}});
}
