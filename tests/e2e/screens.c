/* The ways through the game's screens. */
#include "support/runner.h"
#include "support/terminal/expect.h"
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

    Rig *const rig = rig_start((RigSetup){.kbit = 128, .round_trip = 0.1},
                               HAIRPIN("race", track, "--autopilot", "--rivals=1", "--seed=5",
                                       "--telemetry", trace_live()));
    AWAIT_TEXT(rig, "Lap 1/1");
    AWAIT_TEXT(rig, "Results: Tiny");
    /* The link changes nothing in the race. */
    AWAIT_TEXT(rig, scratch_format("%.*s", (int)strcspn(time, ","), time));
    trace_expect_complete();
    rig_tap(rig, BACKSPACE);
    AWAIT(rig, !rig_shows(rig, "Results") && rig_shows(rig, IN_RACE));
    expect_quit(rig);
}
END_TEST

START_TEST(the_menu_leads_to_a_race_and_back)
{
    Rig *const rig = rig_start((RigSetup){.kind.kitty = true}, HAIRPIN(NULL));
    AWAIT_TEXT(rig, IN_MENU);
    rig_tap(rig, ENTER);
    AWAIT(rig, rig_shows(rig, IN_RACE) && rig_shows(rig, "Lap 1/"));
    rig_tap(rig, 'q');
    AWAIT_TEXT(rig, "Quit to the menu?");
    rig_tap(rig, 'y');
    AWAIT(rig, rig_shows(rig, IN_MENU) && !rig_shows(rig, IN_RACE));
    rig_tap(rig, 'q');
    expect_end(rig, 0);
}
END_TEST

START_TEST(a_lone_escape_pauses)
{
    Rig *const rig = expect_drive((RigSetup){0}, NULL);
    rig_tap(rig, '\033');
    AWAIT_TEXT(rig, IN_PAUSE);
    expect_quit(rig);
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
    Rig *const rig = rig_start((RigSetup){.kind = METHODS[_i].kind}, HAIRPIN("keys"));
    AWAIT_TEXT(rig, METHODS[_i].link);
    expect_protocol(rig);
    rig_tap(rig, ARROW_LEFT);
    AWAIT(rig, rig_shows(rig, METHODS[_i].stroke) && rig_shows(rig, "steer left"));
    AWAIT_TEXT(rig, METHODS[_i].method);
    rig_tap(rig, 'q');
    expect_end(rig, 0);
}
END_TEST

/* Holds a key, and returns whether its press and its repeats all showed promptly. Those that a
 * busy machine bunches up teach nothing. */
static bool hold_undisturbed(Rig *rig, int key)
{
    const double prompt = 0.1, pressed_at = clock_now();
    const double repeats_at = pressed_at + rig->setup.repeat_delay;
    double longest = 0;
    rig_press(rig, key);
    while (clock_now() < pressed_at + 0.8) {
        const double heard_at = rig->heard_at;
        rig_pump();
        const double due_at = heard_at < pressed_at ? pressed_at : greater(heard_at, repeats_at);
        longest = greater(longest, clock_now() - due_at);
    }
    return longest < prompt;
}

START_TEST(keys_learns_the_repeat_timing)
{
    Rig *const rig =
        rig_start((RigSetup){.repeat_delay = 0.25, .repeat_interval = 0.033}, HAIRPIN("keys"));
    AWAIT_TEXT(rig, "assumed");
    /* The first hold that the machine does not disturb must be enough. */
    const double give_up_at = clock_now() + EXPECT_PATIENCE;
    for (int hold = 0; !rig_shows(rig, "learnt") && clock_now() < give_up_at; hold++)
        if (hold_undisturbed(rig, hold % 2 == 0 ? ARROW_UP : ARROW_DOWN))
            break;
    rig->repeating = 0;
    AWAIT_TEXT(rig, "learnt");
    rig_tap(rig, 'q');
    expect_end(rig, 0);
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
