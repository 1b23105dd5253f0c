/* Plays a race over modelled links, and prints what the player gets beside what is aimed for.
 * Usage: bench-link [TRACK [ROW]...], where a TRACK of - is the costliest. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/scalar.h"
#include "bench/link_meter.h"
#include "os/clock.h"
#include "support/scratch.h"
#include "support/terminal/ssh_multiplexer.h"

static const double WARM_UP = 5, MEASURED = 10; /* seconds; the countdown is in the first */
static const double FLIGHT_MEASURED = 30;       /* about a lap */
static const char COSTLIEST[] = "caldera";
static const char COSTLIEST_TO_CHASE[] = "pinball";
static const double UNEVENNESS_GOAL = 2, KEY_LATENCY_GOAL = 0.02;

typedef struct {
    const char *name;
    PtyHarnessSetup setup;
    Reading goal; /* 0 where there is none */
    const char *air_course;
    const char *other_game, *keys_to_start;
    bool chase, paired;
} Row;

#define SLOW .columns = 80, .rows = 24, .kbit = 128, .round_trip = 0.1

static const Row ROWS[] = {
    {"local",
     {.columns = 80, .rows = 24},
     .goal = {55, .kbit = 400, .cpu_share = 0.03, .peak_mib = 8, .first_frame = 0.05}},
    {"slow", {SLOW}, .goal = {30, .age = 0.15}},
    {"modem",
     {.columns = 80, .rows = 24, .kbit = 33, .round_trip = 0.2},
     .goal = {10, .age = 0.35}},
    {"big-slow",
     {.columns = 200, .rows = 50, .kbit = 1000, .round_trip = 0.06},
     .goal = {30, .age = 0.12}},
    {"big", {.columns = 200, .rows = 50}, .goal = {55, .cpu_share = 0.08}},
    {"chase",
     {.columns = 80, .rows = 24},
     .goal = {55, .cpu_share = 0.08, .peak_mib = 16},
     .chase = true},
    {"chase",
     {.columns = 80, .rows = 24, .kbit = 256, .round_trip = 0.1},
     .goal = {28, .age = 0.15},
     .chase = true},
    {"chase", {SLOW}, .goal = {18, .age = 0.2}, .chase = true},
    {"chase",
     {.columns = 200, .rows = 50},
     .goal = {55, .cpu_share = 0.25, .peak_mib = 16},
     .chase = true},
    {"pair", {.columns = 160, .rows = 48}, .goal = {55}, .paired = true},
    {"pair", {SLOW}, .paired = true},
    {"pair-chase", {.columns = 160, .rows = 48}, .chase = true, .paired = true},
    {"valley",
     {.columns = 80, .rows = 24},
     .goal = {55, .cpu_share = 0.05},
     .air_course = "valley"},
    {"valley", {SLOW}, .goal = {15, .age = 0.2}, .air_course = "valley"},
    {"canyon",
     {.columns = 80, .rows = 24},
     .goal = {55, .cpu_share = 0.05},
     .air_course = "canyon"},
    {"canyon", {SLOW}, .goal = {15, .age = 0.2}, .air_course = "canyon"},
    {"summit",
     {.columns = 80, .rows = 24},
     .goal = {55, .cpu_share = 0.05},
     .air_course = "summit"},
    {"summit", {SLOW}, .goal = {15, .age = 0.2}, .air_course = "summit"},
    {"ninvaders", {.columns = 80, .rows = 24}, .other_game = "ninvaders", " "},
    {"ninvaders", {SLOW}, .other_game = "ninvaders", " "},
    {"moon-buggy", {.columns = 80, .rows = 24}, .other_game = "moon-buggy", "yy"},
    {"moon-buggy", {SLOW}, .other_game = "moon-buggy", "yy"},
};

static const char *const MULTIPLEXERS[] = {"tmux", "screen"};

/* What one race in a multiplexer goes through, in order. Each is measured after WARM_UP. */
static const struct {
    Row row;
    bool reattaches;
} STAGES[] = {
    {{"  fast", {.columns = 80, .rows = 24}, .goal = {.frames_per_second = 55}}, false},
    {{"  dropped", {SLOW}, .goal = {20, .age = 0.25}}, false},
    {{"  restored", {.columns = 80, .rows = 24}, .goal = {.frames_per_second = 55}}, false},
    {{"  reattach", {.columns = 80, .rows = 24}, .goal = {.frames_per_second = 55}}, true},
    {{"  dropped", {SLOW}, .goal = {20, .age = 0.25}}, false},
};

/* Prints a figure, then its goal, with a mark if that is missed. */
static void print_figure(double value, int decimals, char relation, double goal)
{
    const bool met = relation == '>' ? value >= goal : value <= goal;
    printf(" %6.*f %-6s", decimals, value,
           goal > 0 ? scratch_format("%c%g%s", relation, goal, met ? "" : "!") : "");
}

static void print_row(const Row *row, Reading got)
{
    const PtyHarnessSetup *const setup = &row->setup;
    const Reading *const goal = &row->goal;
    printf("%-10s %3dx%d %-9s", row->name, setup->columns, setup->rows,
           setup->kbit > 0 ? scratch_format("%g/%g", setup->kbit, setup->round_trip * 1000) : "-");
    print_figure(got.frames_per_second, 1, '>', goal->frames_per_second);
    print_figure(got.unevenness, 2, '<',
                 row->other_game == NULL && row->air_course == NULL && !row->chase ? UNEVENNESS_GOAL
                                                                                   : 0);
    print_figure(got.age * 1000, 0, '<', goal->age * 1000);
    print_figure(got.kbit, 0, '<', goal->kbit);
    print_figure(got.cpu_share * 100, 1, '<', goal->cpu_share * 100);
    print_figure(got.peak_mib, 1, '<', goal->peak_mib);
    print_figure(got.first_frame * 1000, 0, '<', goal->first_frame * 1000);
    printf("%s\n", got.coarse ? " slow link" : "");
}

static PtyHarness *start(const Row *row, const char *track)
{
    const Words race =
        HAIRPIN("race", "--autopilot", "--rivals", row->paired ? "6" : "7", "--players",
                row->paired ? "2" : "1", "--seed", "1", "--view", row->chase ? "chase" : "overhead",
                row->chase && track == COSTLIEST ? COSTLIEST_TO_CHASE : track);
    const PtyHarnessSetup setup = row->setup;
    if (row->other_game != NULL)
        return pty_harness_start(setup, WORDS(child_find(row->other_game)));
    if (row->air_course != NULL)
        return pty_harness_start(setup,
                                 HAIRPIN("fly", row->air_course, "--autopilot", "--laps", "9"));
    return pty_harness_start(setup, race);
}

static bool close_rig(PtyHarness *pty, const char *name)
{
    const bool ran = !pty->ended;
    if (!ran)
        printf("%-10s ended early, with status %d:\n%s", name, pty->status, pty_harness_text(pty));
    pty_harness_close(pty);
    return ran;
}

static bool measure_row(const Row *row, const char *track)
{
    const char *const needed = row->other_game;
    if (needed != NULL && child_find(needed) == NULL) {
        printf("%-10s is not installed\n", needed);
        return true;
    }
    Meter meter;
    PtyHarness *const pty = start(row, track);
    meter_attach(&meter, pty, false);
    for (const char *key = row->keys_to_start; key != NULL && *key != '\0'; key++) {
        pty_harness_run(0.4);
        pty_harness_tap(pty, *key);
    }
    /* The other games are soon over with nobody at the keys. */
    pty_harness_run(row->other_game != NULL ? 1 : WARM_UP);
    const Reading reading =
        meter_read(&meter, pty->pid, row->air_course != NULL ? FLIGHT_MEASURED : MEASURED);
    if (!pty->ended)
        print_row(row, reading);
    const bool ran = close_rig(pty, row->name);
    meter_free(&meter);
    return ran || row->other_game != NULL;
}

static void reattach(SshMultiplexer *remote, Meter *meter)
{
    pty_harness_close(remote->pty);
    relay_stop(&remote->relay);
    meter_free(meter);
    ssh_multiplexer_attach(remote);
    meter_attach(meter, remote->pty, true);
}

static bool measure_multiplexer(const char *program, const char *track)
{
    const char *const lack = child_find(program) == NULL ? "is not installed" : sshd_lack();
    printf("%-10s %s\n", program, lack != NULL ? lack : "through sshd and a relay");
    if (lack != NULL)
        return true;
    SshMultiplexer remote;
    Meter meter;
    ssh_multiplexer_start(
        &remote, program,
        scratch_format("race --autopilot --rivals 7 --seed 1 --laps 9 '%s'", track));
    meter_attach(&meter, remote.pty, true);
    for (int i = 0; i < COUNT_OF(STAGES) && !remote.pty->ended; i++) {
        const Row *const row = &STAGES[i].row;
        if (STAGES[i].reattaches)
            reattach(&remote, &meter);
        relay_set(&remote.relay, row->setup.kbit, row->setup.round_trip);
        pty_harness_run(WARM_UP);
        Reading reading = meter_read(&meter, ssh_multiplexer_game(&remote), MEASURED);
        reading.first_frame = (double)NAN; /* it would be that of ssh */
        print_row(row, reading);
    }
    const bool ran = !remote.pty->ended;
    if (!ran)
        printf("%-10s ended early:\n%s", program, pty_harness_text(remote.pty));
    ssh_multiplexer_stop(&remote);
    meter_free(&meter);
    return ran;
}

static bool status_line_differs(const Grid *a, const Grid *b)
{
    for (int x = 0; x < a->columns; x++)
        if (!grid_alike(grid_row(a, a->rows - 1)[x], grid_row(b, b->rows - 1)[x]))
            return true;
    return false;
}

/* From a press or a release of the brake, at a random moment, until the status line shows it.
 * Only a race for two has a lamp for each key. */
static bool measure_keys(const char *track)
{
    enum { STROKES = 200 };
    PtyHarness *const pty =
        pty_harness_start((PtyHarnessSetup){.kind.kitty = true},
                          HAIRPIN("race", "--players", "2", "--rivals", "6", "--seed", "1", track));
    pty_harness_run(1);
    pty_harness_tap(pty, 'w');
    pty_harness_tap(pty, ARROW_UP);
    pty_harness_run(WARM_UP);
    Rng rng = {1};
    double latencies[STROKES];
    for (int i = 0; i < STROKES; i++) {
        Grid before = grid_copy(pty_harness_grid(pty));
        const double sent_at = clock_now();
        (i % 2 == 0 ? pty_harness_press : pty_harness_release)(pty, ARROW_DOWN);
        while (!pty->ended && clock_now() < sent_at + 0.25 &&
               !status_line_differs(&before, pty_harness_grid(pty)))
            pty_harness_pump();
        latencies[i] = clock_now() - sent_at;
        grid_free(&before);
        pty_harness_run(rng_between(&rng, 0, 1.0 / 30));
    }
    printf("%-10s key to screen in a local race, p95 ms:", "keys");
    print_figure(meter_p95(latencies, STROKES) * 1000, 1, '<', KEY_LATENCY_GOAL * 1000);
    printf("\n");
    return close_rig(pty, "keys");
}

static bool is_asked_for(const char *name, int argc, char *argv[])
{
    for (int i = 2; i < argc; i++)
        if (strcmp(argv[i], name) == 0)
            return true;
    return argc <= 2;
}

static bool rows_exist(int argc, char *argv[])
{
    for (int i = 2; i < argc; i++) {
        bool known = strcmp(argv[i], "keys") == 0;
        for (int row = 0; row < COUNT_OF(ROWS); row++)
            known = known || strcmp(argv[i], ROWS[row].name) == 0;
        for (int row = 0; row < COUNT_OF(MULTIPLEXERS); row++)
            known = known || strcmp(argv[i], MULTIPLEXERS[row]) == 0;
        if (!known)
            return false;
    }
    return true;
}

int main(int argc, char *argv[])
{
    if (!rows_exist(argc, argv)) {
        (void)fprintf(stderr, "Usage: bench-link [TRACK|- [ROW]...]\nRows: local slow modem "
                              "big-slow big chase pair pair-chase "
                              "valley canyon summit ninvaders moon-buggy tmux screen keys\n");
        return 2;
    }
    const char *const track = argc > 1 && strcmp(argv[1], "-") != 0 ? argv[1] : COSTLIEST;
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    printf(
        "hairpin race %s --autopilot --rivals 7 --seed 1, for %g s after %g s; a flight for %g s.\n"
        "The link is kbit/s and round trip in ms. Goals follow figures; ! marks a miss.\n\n",
        track, MEASURED, WARM_UP, FLIGHT_MEASURED);
    printf("%-10s %-6s %-9s  %-13s %-13s %-13s %-13s %-13s %-13s %s\n", "row", "screen", "link",
           "frames/s", "p95/mean gap", "p95 age ms", "kbit/s", "CPU %", "peak MiB", "first ms");
    bool ran = true;
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        if (is_asked_for(ROWS[i].name, argc, argv))
            ran = measure_row(&ROWS[i], track) && ran;
    for (int i = 0; i < COUNT_OF(MULTIPLEXERS); i++)
        if (is_asked_for(MULTIPLEXERS[i], argc, argv))
            ran = measure_multiplexer(MULTIPLEXERS[i], track) && ran;
    if (is_asked_for("keys", argc, argv))
        ran = measure_keys(track) && ran;
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
