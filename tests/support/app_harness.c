#include "support/app_harness.h"

#include <stdlib.h>

#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/race_setup.h"
#include "modes/menu/title_screen.h"
#include "modes/race/race_screen.h"
#include "support/menu_route.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/scratch.h"

void app_harness_open(AppHarness *harness)
{
    picture_use_utf8();
    *harness = (AppHarness){
        .arguments = arguments_default(), .width = 80, .height = 24, .look = LOOK_BARE};
    harness->arguments.race.has_seed = true;
    harness->arguments.race.laps = 1;
    harness->arguments.race.rivals = 2;
    /* With none, the game would run this program as its server. */
    harness->arguments.socket = scratch_path("nobody");
    const Settings settings = settings_default();
    app_start(&harness->app, &settings, NULL);
    harness->app.now = 100;
}

/* What the game's loop does between any two things that happen. */
static void update(AppHarness *harness)
{
    app_resize(&harness->app, harness->width, harness->height, harness->look);
    (void)app_update(&harness->app);
}

void app_harness_title(AppHarness *harness)
{
    app_push(&harness->app, title_screen(&harness->arguments, NULL));
}

void app_harness_race_on(AppHarness *harness, const char *lines)
{
    Track track = fixture_track(lines);
    const RaceSpec spec = race_setup_spec(harness->arguments.race, &track, FORMAT_CIRCUIT);
    app_push(&harness->app, race_screen(&harness->app, &track, spec,
                                        &(RacePlay){.run = harness->arguments.run}, NULL));
}

void app_harness_trial_on(AppHarness *harness, const char *lines)
{
    Track track = fixture_track(lines);
    app_push(&harness->app, race_screen_trial(&harness->app, &track, harness->arguments.race,
                                              harness->arguments.run, NULL));
}

void app_harness_close(AppHarness *harness)
{
    app_finish(&harness->app);
    canvas_free(&harness->canvas);
}

void app_harness_race(AppHarness *harness)
{
    app_harness_race_on(harness, "name 輪 Ring\n" RING);
}

void app_harness_resize(AppHarness *harness, int width, int height)
{
    harness->width = width;
    harness->height = height;
    update(harness);
}

static void feed(AppHarness *harness, const char *bytes, double gap)
{
    Input input;
    harness->app.now += gap;
    update(harness);
    for (; *bytes != '\0'; bytes++) {
        if (decoder_feed(&harness->decoder, (uint8_t)*bytes, harness->app.now, &input)) {
            app_input(&harness->app, &input);
            update(harness);
            harness->app.now += bytes[1] != '\0' ? gap : 0;
        }
    }
    if (decoder_idle(&harness->decoder, harness->app.now + 1, &input))
        app_input(&harness->app, &input);
}

void app_harness_send(AppHarness *harness, const char *bytes)
{
    feed(harness, bytes, 0);
}

void app_harness_type(AppHarness *harness, const char *bytes)
{
    feed(harness, bytes, 1);
}

void app_harness_choose(AppHarness *harness, const char *label)
{
    app_harness_title(harness);
    app_harness_type(harness, menu_route(NULL, label));
}

void app_harness_click(AppHarness *harness, const char *text)
{
    const char *const screen = app_harness_screen(harness);
    const char *const found = strstr(screen, text);
    REQUIRE(found != NULL, "nothing says '%s':\n%.3000s", text, screen);
    int row = 1;
    int column = 1;
    for (const char *at = screen; at < found; at++) {
        row += *at == '\n';
        column = *at == '\n' ? 1 : column + ((*at & 0xc0) != 0x80);
    }
    app_harness_send(harness,
                     scratch_format("\033[<0;%d;%dM\033[<0;%d;%dm", column, row, column, row));
}

static const char *action_name(int action)
{
    return action < ACTION_COUNT ? bindings_at((Action)action)->name : NULL;
}

static void take_step(AppHarness *harness, const char *name)
{
    enum { WAIT_STEPS = 400 };
    static const char *const keys[][2] = {
        {"up", UP}, {"down", DOWN}, {"left", LEFT}, {"right", RIGHT}, {"escape", ESCAPE}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (strcmp(name, keys[i][0]) == 0) {
            app_harness_type(harness, keys[i][1]);
            return;
        }
    }
    const int action = names_index(action_name, name);
    if (action >= 0)
        app_harness_type(harness,
                         (char[]){(char)bindings_at((Action)action)->defaults.chords[0], 0});
    else if (strcmp(name, "wait") == 0)
        app_harness_run(harness, WAIT_STEPS);
    else if (strcmp(name, "finish") == 0)
        app_harness_finish(harness);
    else
        ck_abort_msg("no step is named '%s'", name);
}

void app_harness_walk(AppHarness *harness, const char *steps)
{
    char *const copy = memory_copy(steps, strlen(steps) + 1);
    char *rest = copy;
    for (const char *name; (name = lines_word(&rest, " ")) != NULL;)
        take_step(harness, name);
    free(copy);
}

void app_harness_run(AppHarness *harness, int steps)
{
    for (int i = 0; i < steps; i++) {
        harness->app.now += SPORT_DT;
        update(harness);
        app_step(&harness->app);
    }
}

void app_harness_finish(AppHarness *harness)
{
    const int depth = harness->app.depth;
    for (int step = 0; harness->app.depth == depth; step++) {
        REQUIRE(step < 30000, "it never ended:\n%s", app_harness_screen(harness));
        app_harness_run(harness, 1);
    }
}

const char *app_harness_screen(AppHarness *harness)
{
    REQUIRE(harness->app.depth > 0, "the game has ended");
    update(harness);
    canvas_begin(&harness->canvas, harness->width, harness->height, harness->look);
    app_draw(&harness->app, &harness->canvas);
    picture_check(&harness->canvas);
    return picture_text(&harness->canvas);
}
