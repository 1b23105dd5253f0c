#include "support/app_harness.h"

#include "modes/commands.h"
#include "support/picture.h"
#include "support/runner.h"
#include "support/scratch.h"

void desk_open(Desk *desk)
{
    picture_use_utf8();
    Options options = options_default();
    options.has_seed = true;
    options.laps = 1;
    options.rivals = 2;
    /* With none, the game would run this program as its server. */
    options.socket = scratch_path("nobody");
    *desk = (Desk){.width = 80, .height = 24, .look = LOOK_BARE};
    app_start(&desk->app, &options);
    desk->app.now = 100;
}

void desk_close(Desk *desk)
{
    app_finish(&desk->app);
    canvas_free(&desk->canvas);
}

void desk_race(Desk *desk)
{
    Track track = fixture_track("name 輪 Ring\n" RING);
    app_push(&desk->app, screen_race(&desk->app.options, &track, NULL));
}

void desk_resize(Desk *desk, int width, int height)
{
    desk->width = width;
    desk->height = height;
    app_resize(&desk->app, width, height);
}

static void feed(Desk *desk, const char *bytes, double gap)
{
    Input input;
    desk->app.now += gap;
    for (; *bytes != '\0'; bytes++) {
        if (decoder_feed(&desk->decoder, (uint8_t)*bytes, desk->app.now, &input)) {
            app_input(&desk->app, &input);
            desk->app.now += bytes[1] != '\0' ? gap : 0;
        }
    }
    if (decoder_idle(&desk->decoder, desk->app.now + 1, &input))
        app_input(&desk->app, &input);
}

void desk_send(Desk *desk, const char *bytes)
{
    feed(desk, bytes, 0);
}

void desk_type(Desk *desk, const char *bytes)
{
    feed(desk, bytes, 1);
}

void desk_choose(Desk *desk, const char *label)
{
    app_push(&desk->app, screen_title());
    for (int row = 0; strcmp(commands_in_menu(row)->label, label) != 0; row++) {
        REQUIRE(commands_in_menu(row + 1) != NULL, "the menu has no '%s'", label);
        desk_type(desk, DOWN);
    }
    desk_type(desk, "\r");
}

void desk_run(Desk *desk, int steps)
{
    for (int i = 0; i < steps; i++) {
        desk->app.now += SPORT_DT;
        app_step(&desk->app);
    }
}

void desk_finish(Desk *desk)
{
    const int depth = desk->app.depth;
    for (int step = 0; desk->app.depth == depth; step++) {
        REQUIRE(step < 30000, "it never ended:\n%s", desk_screen(desk));
        desk_run(desk, 1);
    }
}

const char *desk_screen(Desk *desk)
{
    REQUIRE(desk->app.depth > 0, "the game has ended");
    canvas_begin(&desk->canvas, desk->width, desk->height, desk->look);
    app_draw(&desk->app, &desk->canvas);
    picture_check(&desk->canvas);
    return picture_text(&desk->canvas);
}
