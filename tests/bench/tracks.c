/* What loading a circuit costs, and that drawing it costs no more for being long. Times are
 * processor time, the least of a few runs. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/race_setup.h"
#include "modes/race/session.h"
#include "support/shapes.h"
#include "workshop/generate/generate.h"
#include "workshop/import/import.h"

enum { RUNS = 7, FRAMES = 1200, SEEDS = 200 };

static double milliseconds_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* Takes the shape over. */
static Buffer csv_of(Circuit shape)
{
    const Buffer text = shapes_csv(&shape, 12);
    free(shape.points);
    return text;
}

static Track import(const Buffer *text, double scale)
{
    Track track;
    Error error;
    if (!import_track(&track, (Source){"bench", text->bytes, text->size},
                      (ImportWish){.scale = scale, .width = 0}, NULL, &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return track;
}

/* With `to_grid`, up to the first step of a race, which needs the racing line. */
static double load_time(const Buffer *text, double scale, bool to_grid)
{
    double least = DBL_MAX;
    for (int run = 0; run < RUNS; run++) {
        const clock_t start = clock();
        Track track = import(text, scale);
        Field field = {0};
        if (to_grid)
            field_start(&field, race_spec_circuit(&track, &car_vehicle, 8, 1));
        least = lesser(least, milliseconds_since(start));
        field_free(&field);
        track_free(&track);
    }
    return least;
}

static double peak_mebibytes(void)
{
    struct rusage usage;
    (void)getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / (1 << 20);
#else
    return (double)usage.ru_maxrss / (1 << 10);
#endif
}

static Circuit seven_km(int kind)
{
    static const char *const polygons[] = {
        "800 0 1750 0 1750 1750 0 1750 0 0",
        "800 0 3450 0 3450 50 0 50 0 0",
        "500 0 1500 0 1500 9 300 9 300 500 1300 540 300 560 300 980 0 980 0 0",
    };
    Circuit shape = kind == 0 ? shapes_flower(7000, 1400) : shapes_polygon(polygons[kind - 1]);
    shapes_resample(&shape, 1400);
    return shape;
}

/* Each is measured in a process of its own, whose peak memory is then its own. */
static void print_load(const char *name, int kind, double scale)
{
    (void)fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        Buffer text = csv_of(seven_km(kind));
        const double import_time = load_time(&text, scale, false);
        const double grid_time = load_time(&text, scale, true);
        printf("  %-32s %6.1f ms %8.1f ms %6.1f MiB\n", name, import_time, grid_time,
               peak_mebibytes());
        buffer_free(&text);
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
        exit(EXIT_FAILURE);
}

static void print_growth(const char *name, double first_length, double length_factor)
{
    double before = 0;
    printf("  %s:", name);
    for (int points = 1000; points <= PLAN_POINTS_MAX; points *= 10) {
        Buffer text = csv_of(shapes_flower(first_length, points));
        const double time = load_time(&text, 1, false);
        printf(" %.1f ms", time);
        if (before > 0)
            printf(" (x%.1f)", time / before);
        before = time;
        first_length *= length_factor;
        buffer_free(&text);
    }
    printf("\n");
}

static void open_square(Session *session, double side)
{
    Circuit shape = shapes_polygon("0.5 0 1 0 1 1 0 1 0 0");
    for (int i = 0; i < shape.count; i++)
        shape.points[i] = vec_scale(shape.points[i], side);
    Buffer text = csv_of(shape);
    Track track = import(&text, 1);
    RaceChoices choices = race_setup_default();
    choices.rivals = RACE_RACERS_MAX - 1;
    session_open(session, &track, race_setup_spec(choices, &track, FORMAT_CIRCUIT), "You");
    buffer_free(&text);
}

/* Microseconds for a step and a picture, from the grid on. */
static double frame_time(Session *session, Viewpoint viewpoint)
{
    Canvas canvas = {0};
    session_restart(session);
    const clock_t start = clock();
    for (int frame = 0; frame < FRAMES; frame++) {
        (void)session_step(session, NULL);
        RaceView race_view = session_view(session);
        race_view.hints = &(const Hint){NULL, NULL};
        race_view.keys.rescue = "r";
        race_view.viewing.viewpoint = viewpoint;
        canvas_begin(&canvas, 80, 24, (Look){.unicode = true, .depth = DEPTH_RICH, .aspect = 2});
        race_scene_draw(&session->scene, &canvas, canvas_whole(&canvas), &race_view);
    }
    canvas_free(&canvas);
    return 1000 * milliseconds_since(start) / FRAMES;
}

/* The tracks take turns, so that a busy spell on the machine falls on all of them. */
static void print_frames(Viewpoint viewpoint)
{
    static const double sides[] = {1200, 3000, 12000};
    Session *const sessions = NEW(Session, COUNT_OF(sides));
    double least[COUNT_OF(sides)];
    for (int i = 0; i < COUNT_OF(sides); i++) {
        open_square(&sessions[i], sides[i]);
        least[i] = DBL_MAX;
    }
    for (int run = 0; run < RUNS; run++)
        for (int i = 0; i < COUNT_OF(sides); i++)
            least[i] = lesser(least[i], frame_time(&sessions[i], viewpoint));
    printf("\nA frame of an eight-car race at 80x24, %s (goal: the same at any length)\n",
           viewpoint == VIEWPOINT_CHASE ? "from behind" : "from above");
    for (int i = 0; i < COUNT_OF(sides); i++) {
        printf("  %4.1f km: %.0f us\n", sessions[i].track.length / 1000, least[i]);
        session_close(&sessions[i]);
    }
    printf("\n");
    free(sessions);
}

static void print_generating(void)
{
    double total = 0;
    double slowest = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        const clock_t start = clock();
        Track track =
            generate_track((Recipe){(uint64_t)seed, seed % GENERATE_LENGTHS, GENERATE_ANY});
        const double time = milliseconds_since(start);
        total += time;
        slowest = greater(slowest, time);
        track_free(&track);
    }
    printf("Generating a track, over %d seeds\n  mean %.1f ms; slowest %.1f ms\n\n", SEEDS,
           total / SEEDS, slowest);
}

int main(void)
{
    printf("Loading a 7 km circuit of 1400 points (goal: 100 ms and 16 MiB)\n");
    printf("  %-32s %9s %11s %10s\n", "", "import", "to the grid", "peak");
    print_load("winding", 0, 0);
    print_load("winding, at a scale of 1", 0, 1);
    print_load("round 306 ha, at a scale of 1", 1, 1);
    print_load("round 17 ha, at a scale of 1", 2, 1);
    print_load("with slivers and spikes", 3, 0);
    printf("\nImporting 1000, 10000 and 100000 points (goal: x12 or less)\n");
    print_growth("on 7 km", 7000, 1);
    print_growth("on 0.5, 5 and 50 km", 499, 10);
    print_frames(VIEWPOINT_OVERHEAD);
    print_frames(VIEWPOINT_CHASE);
    print_generating();
    return 0;
}
