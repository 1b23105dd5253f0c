/* The screen stays right through scrolling and resizing, and a still one costs nothing. */
#include "support/runner.h"
#include "support/terminal/expect.h"
#include "support/terminal/trace.h"
#include "support/terminal/tracks.h"

static const struct {
    const char *environment[4], *option;
    int columns, rows;
    EmulatorKind kind;
} SCROLLERS[] = {
    {{NULL}, NULL, 80, 24, {.shifts_plain = true}},
    {{NULL}, "--name=速い車", 160, 40, {.scrolls_coloured = true}},
    {{NULL}, "--kbit=100", 80, 24, {.shifts_plain = true}},
    {{NULL}, "--kbit=33", 80, 24, {0}},
    {{"LANG=C"}, NULL, 80, 24, {.lacks_repeat = true}},
    {{"TERM=screen-256color", "TMUX=tmux,1,0", "STY=1.pts-0"},
     NULL,
     80,
     24,
     {.erases_plain = true}},
    {{"TERM=vt100"}, NULL, 80, 24, {.erases_plain = true}},
};

/* The terminals are mute so that a busy machine, taken for a slow link, cannot change the
 * tolerance between the two pictures. They run side by side to share the wait for the start. */
START_TEST(a_scrolled_picture_is_the_same_as_a_repainted_one)
{
    enum { ROUNDS = 2, SLIDES = 12 };
    const char *const track = tracks_diamond();
    PtyHarness *rigs[COUNT_OF(SCROLLERS)];
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        PtyHarnessSetup setup = {SCROLLERS[i].kind, SCROLLERS[i].columns, SCROLLERS[i].rows,
                                 .environment = SCROLLERS[i].environment};
        setup.kind.mute = true;
        rigs[i] = pty_harness_start(setup, HAIRPIN("race", track, "--autopilot", "--rivals=7",
                                                   "--seed=1", SCROLLERS[i].option));
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < COUNT_OF(rigs); i++)
            AWAIT(rigs[i], rigs[i]->emulator.display.slides >= SLIDES);
        for (int i = 0; i < COUNT_OF(rigs); i++)
            pty_harness_tap(rigs[i], 'p');
        for (int i = 0; i < COUNT_OF(rigs); i++) {
            AWAIT_TEXT(rigs[i], IN_PAUSE);
            /* On a slow link the picture sharpens once it is still. */
            if (SCROLLERS[i].option != NULL && strstr(SCROLLERS[i].option, "--kbit") != NULL)
                AWAIT(rigs[i],
                      !pty_harness_shows(rigs[i], "slow link") && expect_silent(rigs[i], 0.6));
            expect_same_repaint(rigs[i]);
            rigs[i]->emulator.display.slides = 0;
            pty_harness_tap(rigs[i], 'p');
            AWAIT(rigs[i], !pty_harness_shows(rigs[i], IN_PAUSE));
        }
    }
    for (int i = 0; i < COUNT_OF(rigs); i++)
        pty_harness_close(rigs[i]);
}
END_TEST

/* Changing cars in a replay moves the camera by any distance in one frame. */
START_TEST(so_is_a_picture_that_has_leapt)
{
    const char *const replay = scratch_path("race.replay");
    ck_assert_int_eq(
        child_run(HAIRPIN("race", "--autopilot", "--headless", "--rivals=7", "--record", replay),
                  "")
            .status,
        0);
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){.kind.mute = true}, HAIRPIN("replay", replay));
    AWAIT_TEXT(pty, "Replay");
    pty_harness_send(pty, "l ");
    AWAIT_TEXT(pty, "Paused");
    for (int leap = 0; leap < 36; leap++) {
        const char *const before = scratch_format("%s", pty_harness_text(pty));
        pty_harness_send(pty, leap % 4 == 3 ? "pl " : "\t");
        AWAIT(pty, strcmp(pty_harness_text(pty), before) != 0);
        expect_same_repaint(pty);
    }

    pty_harness_close(pty);
}
END_TEST

static bool last_row_shows(PtyHarness *pty, const char *text)
{
    const Grid *const grid = pty_harness_grid(pty);
    return strstr(grid_text(grid, grid->rows - 1, 1, &pty->text), text) != NULL;
}

/* The first of these comes before the game has started, and LINES and COLUMNS must not pin it. */
START_TEST(the_picture_follows_a_storm_of_resizes)
{
    static const int sizes[][2] = {{120, 40}, {1, 1},  {40, 12}, {300, 90}, {39, 50},
                                   {200, 2},  {2, 60}, {81, 25}, {41, 13},  {100, 30}};
    const PtyHarnessSetup setup = {.kind.mute = true,
                                   .environment = WORDS("LINES=24", "COLUMNS=80")};
    PtyHarness *const pty = pty_harness_start(setup, HAIRPIN(NULL));
    for (int i = 0; i < 3 * COUNT_OF(sizes); i++) {
        pty_harness_resize(pty, sizes[i % COUNT_OF(sizes)][0], sizes[i % COUNT_OF(sizes)][1]);
        pty_harness_run(0.001 * i);
    }
    AWAIT(pty, last_row_shows(pty, IN_MENU));
    pty_harness_tap(pty, ENTER);
    AWAIT_TEXT(pty, "Choose your view");
    pty_harness_tap(pty, 'i');
    AWAIT_TEXT(pty, "Lesson: ");
    pty_harness_tap(pty, ENTER);
    AWAIT(pty, last_row_shows(pty, IN_RACE));
    pty_harness_tap(pty, 'p');
    AWAIT_TEXT(pty, IN_PAUSE);
    pty_harness_resize(pty, 90, 35);
    AWAIT(pty, last_row_shows(pty, IN_RACE));
    expect_same_repaint(pty);
    pty_harness_close(pty);
}
END_TEST

START_TEST(a_small_screen_pauses_and_says_what_it_needs)
{
    PtyHarness *const pty = expect_drive((PtyHarnessSetup){0}, NULL);
    pty_harness_resize(pty, _i == 0 ? 39 : 40, _i == 0 ? 12 : 11);
    AWAIT_TEXT(pty, "Need 40x12");
    const int steps = trace_count();
    pty_harness_run(0.2);
    ck_assert_int_eq(trace_count(), steps);
    pty_harness_resize(pty, 40, 12);
    AWAIT(pty, last_row_shows(pty, IN_DRIVE) && trace_count() > steps);
    expect_quit(pty);
}
END_TEST

START_TEST(a_paused_race_and_a_car_at_rest_send_nothing)
{
    static const double silence = 2.2; /* longer than the game waits between any two queries */
    PtyHarness *const race = pty_harness_start((PtyHarnessSetup){0}, HAIRPIN("race"));
    AWAIT_TEXT(race, IN_RACE);
    pty_harness_tap(race, 'p');
    PtyHarness *const drive = expect_drive((PtyHarnessSetup){.kind.kitty = true}, NULL);
    pty_harness_press(drive, ARROW_UP);
    AWAIT(drive, trace_last().speed > 1);
    pty_harness_release(drive, ARROW_UP);
    pty_harness_press(drive, ARROW_DOWN);
    AWAIT(drive, trace_last().speed == 0);
    pty_harness_release(drive, ARROW_DOWN);
    pty_harness_tap(drive, 'c');
    AWAIT(race, expect_silent(race, silence));
    AWAIT(drive, expect_silent(drive, silence));
    ck_assert(pty_harness_shows(race, IN_PAUSE) && !pty_harness_shows(drive, IN_PAUSE));
    expect_quit(race);
    expect_quit(drive);
}
END_TEST

RUNNER_SUITE(picture_suite)
{
    return runner_suite("picture",
                        (const RunnerTest[]){{a_scrolled_picture_is_the_same_as_a_repainted_one, 1},
                                             {so_is_a_picture_that_has_leapt, 1},
                                             {the_picture_follows_a_storm_of_resizes, 1},
                                             {a_small_screen_pauses_and_says_what_it_needs, 2},
                                             {a_paused_race_and_a_car_at_rest_send_nothing, 1},
                                             {NULL, 0}});
}
