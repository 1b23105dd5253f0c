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

/* The terminals are mute so that a busy machine, taken for a slow link, cannot change the level
 * of detail between the two pictures. They run side by side to share the wait for the start. */
START_TEST(a_scrolled_picture_is_the_same_as_a_repainted_one)
{
    enum { ROUNDS = 2, SLIDES = 12 };
    const char *const track = tracks_diamond();
    Rig *rigs[COUNT_OF(SCROLLERS)];
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        RigSetup setup = {SCROLLERS[i].kind, SCROLLERS[i].columns, SCROLLERS[i].rows,
                          .environment = SCROLLERS[i].environment};
        setup.kind.mute = true;
        rigs[i] = rig_start(setup, HAIRPIN("race", track, "--autopilot", "--rivals=7", "--seed=1",
                                           SCROLLERS[i].option));
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < COUNT_OF(rigs); i++)
            AWAIT(rigs[i], rigs[i]->emulator.display.slides >= SLIDES);
        for (int i = 0; i < COUNT_OF(rigs); i++)
            rig_tap(rigs[i], 'p');
        for (int i = 0; i < COUNT_OF(rigs); i++) {
            AWAIT_TEXT(rigs[i], IN_PAUSE);
            expect_same_repaint(rigs[i]);
            rigs[i]->emulator.display.slides = 0;
            rig_tap(rigs[i], 'p');
            AWAIT(rigs[i], !rig_shows(rigs[i], IN_PAUSE));
        }
    }
    for (int i = 0; i < COUNT_OF(rigs); i++)
        rig_close(rigs[i]);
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
    Rig *const rig = rig_start((RigSetup){.kind.mute = true}, HAIRPIN("replay", replay));
    AWAIT_TEXT(rig, "Replay");
    rig_send(rig, "l ");
    AWAIT_TEXT(rig, "Paused");
    for (int leap = 0; leap < 36; leap++) {
        const char *const before = scratch_format("%s", rig_text(rig));
        rig_send(rig, leap % 4 == 3 ? "pl " : "\t");
        AWAIT(rig, strcmp(rig_text(rig), before) != 0);
        expect_same_repaint(rig);
    }

    rig_close(rig);
}
END_TEST

static bool last_row_shows(Rig *rig, const char *text)
{
    const Grid *const grid = rig_grid(rig);
    return strstr(grid_text(grid, grid->rows - 1, 1, &rig->text), text) != NULL;
}

/* The first of these comes before the game has started, and LINES and COLUMNS must not pin it. */
START_TEST(the_picture_follows_a_storm_of_resizes)
{
    static const int sizes[][2] = {{120, 40}, {1, 1},  {40, 12}, {300, 90}, {39, 50},
                                   {200, 2},  {2, 60}, {81, 25}, {41, 13},  {100, 30}};
    const RigSetup setup = {.kind.mute = true, .environment = WORDS("LINES=24", "COLUMNS=80")};
    Rig *const rig = rig_start(setup, HAIRPIN(NULL));
    for (int i = 0; i < 3 * COUNT_OF(sizes); i++) {
        rig_resize(rig, sizes[i % COUNT_OF(sizes)][0], sizes[i % COUNT_OF(sizes)][1]);
        rig_run(0.001 * i);
    }
    AWAIT(rig, last_row_shows(rig, IN_MENU));
    rig_tap(rig, ENTER);
    AWAIT(rig, last_row_shows(rig, IN_RACE));
    rig_tap(rig, 'p');
    AWAIT_TEXT(rig, IN_PAUSE);
    rig_resize(rig, 90, 35);
    AWAIT(rig, last_row_shows(rig, IN_RACE));
    expect_same_repaint(rig);
    rig_close(rig);
}
END_TEST

START_TEST(a_small_screen_pauses_and_says_what_it_needs)
{
    Rig *const rig = expect_drive((RigSetup){0}, NULL);
    rig_resize(rig, _i == 0 ? 39 : 40, _i == 0 ? 12 : 11);
    AWAIT_TEXT(rig, "Need 40x12");
    const int steps = trace_count();
    rig_run(0.2);
    ck_assert_int_eq(trace_count(), steps);
    rig_resize(rig, 40, 12);
    AWAIT(rig, last_row_shows(rig, IN_DRIVE) && trace_count() > steps);
    expect_quit(rig);
}
END_TEST

START_TEST(a_paused_race_and_a_car_at_rest_send_nothing)
{
    static const double silence = 2.2; /* longer than the game waits between any two queries */
    Rig *const race = rig_start((RigSetup){0}, HAIRPIN("race"));
    AWAIT_TEXT(race, IN_RACE);
    rig_tap(race, 'p');
    Rig *const drive = expect_drive((RigSetup){.kind.kitty = true}, NULL);
    rig_press(drive, ARROW_UP);
    AWAIT(drive, trace_last().speed > 1);
    rig_release(drive, ARROW_UP);
    rig_press(drive, ARROW_DOWN);
    AWAIT(drive, trace_last().speed == 0);
    rig_release(drive, ARROW_DOWN);
    rig_tap(drive, 'c');
    AWAIT(race, expect_silent(race, silence));
    AWAIT(drive, expect_silent(drive, silence));
    ck_assert(rig_shows(race, IN_PAUSE) && !rig_shows(drive, IN_PAUSE));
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
