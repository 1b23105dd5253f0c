/* What one frame of a drag costs in the editor, on a track of 5 km: the edit, reading and laying
 * out the new text, its checks, the picture, and the bytes for the terminal. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/trig.h"
#include "modes/editor/editor_screen.h"
#include "modes/editor/workbench.h"
#include "support/scratch.h"
#include "support/shapes.h"
#include "term/painter.h"
#include "workshop/import/import.h"

enum { FRAMES = 60, GOAL_MS = 33, LAP = 5000 };

typedef struct {
    App app;
    Canvas canvas;
    Painter *painter;
    size_t bytes;
} Rig;

static double processor_ms(void)
{
    struct timespec now;
    scratch_require(clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now) == 0, "clock_gettime");
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* An import has far more points than a track that was drawn. This one also has a hill and patches.
 */
static const char *write_track(bool wraps)
{
    Circuit shape = shapes_flower(LAP, 1000);
    Buffer csv = shapes_csv(&shape, 0);
    Track track;
    Error error;
    scratch_require(import_track(&track, (Source){"flower.csv", csv.bytes, csv.size},
                                 (ImportWish){.scale = 1}, NULL, &error),
                    error.text);
    const char *const text = scratch_format("%.*s", (int)track.text_size, track.text);
    const char *const rest = strchr(text, '\n');
    const char *const last = text + track.text_size - 1;
    const char *last_point = last;
    while (last_point[-1] != '\n')
        last_point--;
    Buffer out = {0};
    buffer_format(&out, "hairpin-track 2%.*sheight 0.5\n%s%s", (int)(last_point - rest), rest,
                  last_point, wraps ? "world 1800 1800\n" : "");
    for (int i = 1; i <= 20; i++)
        buffer_format(&out, "patch oil %.1f %.1f 3\n", track_station(&track, 100 * i)->at.x,
                      track_station(&track, 100 * i)->at.y);
    const char *const path =
        scratch_write("long.track", scratch_format("%.*s", (int)out.size, out.bytes));
    buffer_free(&out);
    buffer_free(&csv);
    free(shape.points);
    track_free(&track);
    return path;
}

/* Takes a report of the mouse through to the terminal's bytes, and returns the milliseconds. */
static double frame(Rig *rig, Pointer pointer)
{
    Buffer out = {0};
    const double start = processor_ms();
    app_input(&rig->app, &(Input){INPUT_POINTER, .pointer = pointer});
    (void)app_update(&rig->app);
    canvas_begin(&rig->canvas, rig->app.window.width, rig->app.window.height, rig->app.look);
    rig->canvas.shown = painter_shown(rig->painter);
    app_draw(&rig->app, &rig->canvas);
    painter_paint(rig->painter, &rig->canvas, &out);
    const double spent = processor_ms() - start;
    rig->bytes += out.size;
    buffer_free(&out);
    return spent;
}

/* `metres` is the most that a column may show. */
static void drag(Rig *rig, const char *path, const char *name, Rect window, double metres)
{
    static const Look look = {.unicode = true, .depth = DEPTH_RICH, .aspect = 2};
    const Settings settings = settings_default();
    const TrackSource source = track_source_file(path);
    Error error;
    app_start(&rig->app, &settings, NULL);
    scratch_require(editor_screen_open(&rig->app, &source, &error), error.text);
    app_resize(&rig->app, window.width, window.height, look);
    (void)app_update(&rig->app);
    Workbench *const bench = workbench_of(&rig->app);
    const Plan *const plan = workbench_plan(bench);
    const int points = plan->point_count;
    const double length = bench->document.settled->track.length;
    bench->lens.centre = plan->points[points / 3].at;
    bench->lens.metres = lesser(bench->lens.metres, metres);
    const Pointer press = {window.width / 2, (window.height - 1) / 2, .pressed = true};
    (void)frame(rig, press);
    rig->bytes = 0;
    double total = 0;
    double worst = 0;
    for (int i = 1; i <= FRAMES; i++) {
        const Vec way = trig_direction(18 * i);
        const double spent = frame(rig, (Pointer){press.column + round_int(6 * way.x),
                                                  .row = press.row + round_int(3 * way.y)});
        total += spent;
        worst = greater(worst, spent);
    }
    scratch_require(bench->hand == HAND_DRAGS && bench->document.serials > FRAMES,
                    "the drag moved nothing");
    const size_t bytes = rig->bytes / FRAMES;
    const double drop = frame(rig, (Pointer){press.column + 6, press.row, .released = true});
    printf("  %3dx%-3d %-24s %5.0f %6d %6.1f %6.1f %6.1f %7zu\n", window.width, window.height, name,
           length, points, total / FRAMES, worst, drop, bytes);
    app_finish(&rig->app);
}

int main(void)
{
    static const Rect windows[] = {{0, 0, 80, 24}, {0, 0, 200, 60}};
    static Rig rig;
    TermType type = {0};
    Error error;
    scratch_require(setenv("TERM", "xterm-256color", 1) == 0, "setenv");
    scratch_require(terminfo_choose(&type, GLYPHS_UNICODE, COLOUR_ALWAYS, &error), error.text);
    rig.painter = painter_open(&type, &error);
    scratch_require(rig.painter != NULL, error.text);
    printf("A frame of a drag in the editor, ms of processor time (goal: under %d)\n", GOAL_MS);
    printf("  %-32s %5s %6s %6s %6s %6s %7s\n", "", "lap", "points", "mean", "worst", "drop",
           "bytes");
    for (int i = 0; i < COUNT_OF(windows); i++) {
        const char *const flat = write_track(false);
        drag(&rig, flat, "the whole track", windows[i], DBL_MAX);
        drag(&rig, flat, "6 m a column", windows[i], 6);
        drag(&rig, flat, "as close as a race", windows[i], 1.6);
        drag(&rig, write_track(true), "6 m, in a wrapping world", windows[i], 6);
    }
    painter_close(rig.painter);
    canvas_free(&rig.canvas);
    return 0;
}
