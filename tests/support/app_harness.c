#include "support/app_harness.h"

#include "modes/commands.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/scratch.h"

void app_harness_open(AppHarness *harness)
{
    picture_use_utf8();
    Options options = options_default();
    options.has_seed = true;
    options.laps = 1;
    options.rivals = 2;
    /* With none, the game would run this program as its server. */
    options.socket = scratch_path("nobody");
    *harness = (AppHarness){.width = 80, .height = 24, .look = LOOK_BARE};
    app_start(&harness->app, &options);
    harness->app.now = 100;
}

void app_harness_close(AppHarness *harness)
{
    app_finish(&harness->app);
    canvas_free(&harness->canvas);
}

void app_harness_race(AppHarness *harness)
{
    Track track = fixture_track("name 輪 Ring\n" RING);
    app_push(&harness->app, race_screen(&harness->app.options, &track, NULL));
}

void app_harness_resize(AppHarness *harness, int width, int height)
{
    harness->width = width;
    harness->height = height;
    app_resize(&harness->app, width, height);
}

static void feed(AppHarness *harness, const char *bytes, double gap)
{
    Input input;
    harness->app.now += gap;
    for (; *bytes != '\0'; bytes++) {
        if (decoder_feed(&harness->decoder, (uint8_t)*bytes, harness->app.now, &input)) {
            app_input(&harness->app, &input);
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
    app_push(&harness->app, title_screen());
    for (int row = 0; strcmp(commands_in_menu(row)->label, label) != 0; row++) {
        REQUIRE(commands_in_menu(row + 1) != NULL, "the menu has no '%s'", label);
        app_harness_type(harness, DOWN);
    }
    app_harness_type(harness, "\r");
}

void app_harness_run(AppHarness *harness, int steps)
{
    for (int i = 0; i < steps; i++) {
        harness->app.now += SPORT_DT;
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
    canvas_begin(&harness->canvas, harness->width, harness->height, harness->look);
    app_draw(&harness->app, &harness->canvas);
    picture_check(&harness->canvas);
    return picture_text(&harness->canvas);
}
