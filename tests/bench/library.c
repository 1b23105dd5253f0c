/* What a great many saved replays cost the menus, how soon the grid opens, and how large a replay
 * is. */
#include <stdio.h>

#include "cli/arguments.h"
#include "cli/race_setup.h"
#include "modes/commands.h"
#include "modes/library/library_screen.h"
#include "modes/menu/title_screen.h"
#include "os/clock.h"
#include "os/folder.h"
#include "support/scratch.h"
#include "track/builtin.h"

enum { REPLAYS = 10000, RUNS = 9, GOAL_MS = 100, GOAL_KIB = 30 };

static Buffer record_alone(const Track *track, const Vehicle *vehicle, double *minutes)
{
    const RaceSpec spec = race_spec_trial(track, vehicle, track->info.laps);
    Field field;
    Recording recording;
    field_start(&field, spec);
    race_setup_record(&recording, &field, spec, "You");
    while (!race_over(&field.race)) {
        field_step(&field, NULL);
        recording_step(&recording, &field.race, field.controls, &field.events);
    }
    Buffer bytes = {0};
    replayfile_write(&bytes, track, &recording);
    *minutes = recording.step_count * SPORT_DT / 60;
    recording_free(&recording);
    field_free(&field);
    return bytes;
}

static void print_sizes(void)
{
    double most[2] = {0, 0};
    for (int i = 0; i < builtin_first(BUILTIN_GOLF); i++) {
        Track track = race_setup_builtin(i);
        for (int j = 0; j < track.info.vehicle_count; j++) {
            double minutes = 0;
            Buffer bytes = record_alone(&track, track.info.vehicles[j], &minutes);
            most[track.info.air] =
                greater(most[track.info.air], (double)bytes.size / 1024 / minutes);
            buffer_free(&bytes);
        }
        track_free(&track);
    }
    printf("The largest replay of one vehicle, KiB a minute (goal: under %d)\n", GOAL_KIB);
    printf("  on the ground %.1f; in the air %.1f\n\n", most[0], most[1]);
}

/* The slowest of a few runs, from nothing to the first picture. */
static double opening_ms(Store *store, bool library)
{
    double slowest = 0;
    for (int run = 0; run < RUNS; run++) {
        static App app;
        Canvas canvas = {0};
        const double start = clock_now();
        const Arguments arguments = arguments_default();
        Settings settings = settings_default();
        settings_load(&settings, store);
        app_start(&app, &settings, store);
        app_push(&app, title_screen(&arguments, NULL));
        if (library)
            app_push(&app, library_screen(LIBRARY_REPLAYS, &arguments));
        canvas_begin(&canvas, 80, 24, (Look){.depth = DEPTH_RICH, .aspect = 2});
        app_resize(&app, canvas.width, canvas.height, canvas.look);
        (void)app_update(&app);
        app_draw(&app, &canvas);
        slowest = greater(slowest, 1000 * (clock_now() - start));
        app_finish(&app);
        canvas_free(&canvas);
    }
    return slowest;
}

/* The slowest of several runs, from the key to the first picture. */
static double grid_ms(Store *store, int columns, int rows)
{
    double slowest = 0;
    for (int run = 0; run < RUNS; run++) {
        static App app;
        Canvas canvas = {0};
        const Arguments arguments = arguments_default();
        const Settings settings = settings_default();
        app_start(&app, &settings, store);
        canvas_begin(&canvas, columns, rows, (Look){true, .depth = DEPTH_RICH, .aspect = 2});
        app_resize(&app, columns, rows, canvas.look);
        const double start = clock_now();
        trial_command.open(&app, &arguments);
        (void)app_update(&app);
        app_draw(&app, &canvas);
        slowest = greater(slowest, 1000 * (clock_now() - start));
        app_finish(&app);
        canvas_free(&canvas);
    }
    return slowest;
}

int main(void)
{
    print_sizes();
    Store store = {.data = path_format("%s", scratch_path("data"))};
    Error error;
    scratch_require(folder_make(scratch_path("data/replays"), &error), error.text);
    for (int i = 0; i < REPLAYS; i++)
        scratch_write(
            path_format("data/replays/%d-meadow-car-race.replay", i * 7919 % REPLAYS).text,
            "never opened");
    printf("With %d saved replays, ms to the first picture (goal: %d or less)\n", REPLAYS, GOAL_MS);
    printf("  the menu %.0f; the menu and then the list of replays %.0f\n\n",
           opening_ms(&store, false), opening_ms(&store, true));
    printf("The grid of tracks, ms to the first picture (goal: %d or less)\n", GOAL_MS);
    printf("  80x24 %.0f; 200x55 %.0f\n\n", grid_ms(&store, 80, 24), grid_ms(&store, 200, 55));
    return 0;
}
