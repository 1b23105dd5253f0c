#include "modes/drive/flight_screen.h"

#include <stdlib.h>

#include "app/app.h"
#include "app/cockpit.h"
#include "app/pause_screen.h"
#include "base/memory.h"
#include "cli/race_setup.h"
#include "physics/motion.h"
#include "physics/plane.h"
#include "track/builtin.h"
#include "track/land.h"
#include "view/flight/flight_scene.h"
#include "view/hud/flight_hud.h"

/* The classic plane never loses the sink of a stall, so it cannot start from rest. */
static const double CLASSIC_HEIGHT = 100, CLASSIC_SPEED = 20;

static const Help HELP = {
    .steers = STEERS_PLANE,
    .does = {HELP_PLAYING, [ACTION_VEHICLE] = HELP_AS_BOUND, [ACTION_TUNING] = HELP_AS_BOUND},
};

typedef struct {
    Screen screen;
    FreeDrive drive;
    Track track;
    Body body;
    Controls controls;
    FlightScene *scene;
    int wrecked_steps;
    int tick;
} FlightScreen;

static void restart(FlightScreen *self, App *app)
{
    const bool classic = self->drive.tuning == TUNING_CLASSIC;
    self->body = classic ? plane_place(land_runway(&self->track), CLASSIC_HEIGHT,
                                       self->track.stations[0].tangent, CLASSIC_SPEED)
                         : land_start(&self->track);
    app->player.stick.lever = classic || app->settings.pad.auto_throttle ? CONTROLS_FULL : 0;
    self->wrecked_steps = 0;
    flight_scene_start(self->scene, &self->body);
}

static void put_on_runway(Screen *screen, App *app)
{
    restart((FlightScreen *)screen, app);
}

static void see_input(Screen *screen, App *app, const Input *input)
{
    FlightScreen *const self = (FlightScreen *)screen;
    flight_scene_zoom(self->scene, cockpit_input(app, &self->body, input));
}

static void step(Screen *screen, App *app)
{
    FlightScreen *const self = (FlightScreen *)screen;
    const Conditions conditions = {.tuning = self->drive.tuning, .world = self->track.info.world};
    self->controls = player_fly(&app->player, &self->body, (Bearing){0}, app->now);
    if (self->controls.rescue || self->wrecked_steps == 1) {
        restart(self, app);
    } else if (self->wrecked_steps > 0) {
        self->wrecked_steps--;
    } else {
        motion_step(&plane_vehicle, &self->body, self->controls, &conditions);
        if (!land_carry(&self->track.info, &self->body, true) ||
            (conditions.tuning == TUNING_CLASSIC && self->body.air.landed))
            self->wrecked_steps = RACE_WRECK_STEPS;
    }
    flight_scene_step(self->scene, &self->body, conditions.world);
    self->tick++;
    telemetry_write(&app->telemetry, (TelemetryRow){self->tick, self->tick * SPORT_DT,
                                                    self->controls, &self->body, 0});
}

static void act(Screen *screen, App *app, Action action)
{
    FlightScreen *const self = (FlightScreen *)screen;
    if (action == ACTION_TUNING)
        self->drive.tuning = (Tuning)((self->drive.tuning + 1) % TUNING_COUNT);
    if (action == ACTION_VEHICLE)
        self->drive.next_vehicle(app, self->drive, &plane_vehicle);
    else if (action == ACTION_TUNING || action == ACTION_RESTART)
        restart(self, app);
    else
        pause_screen_game_action(app, action);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const FlightScreen *const self = (const FlightScreen *)screen;
    const Hint switches[] = {
        HINT(app, ACTION_VEHICLE, plane_vehicle.name),
        HINT(app, ACTION_TUNING, body_tuning_name((int)self->drive.tuning)),
        HINT(app, ACTION_LEVELLER,
             app->player.pad.settings.no_leveller ? "leveller off" : "leveller on"),
        HINT(app, ACTION_COAST, "barrel roll"),
        {NULL, NULL}};
    const Hint hints[] = {
        HINT(app, ACTION_HELP, "help"), HINT(app, ACTION_QUIT, "quit"), {NULL, NULL}};
    const Rect area = bar_between(canvas_whole(canvas));
    const FlightSubject subject = {&self->track,
                                   &self->body,
                                   FLIGHT_NO_RINGS,
                                   FLIGHT_NO_RINGS,
                                   race_wreck_age(self->wrecked_steps),
                                   NULL,
                                   0};
    const Prompts prompts = player_prompts(&app->player);
    const Notice warning = flight_hud_warning(&self->body, self->wrecked_steps > 0,
                                              self->drive.tuning, self->controls, &prompts);
    flight_scene_draw(self->scene, canvas, area, &subject);
    cockpit_draw_stick(&app->player, canvas);
    if (warning.steps_left > 0)
        notice_draw_banner(canvas, area, area.y + 1, warning.text.text, warning.ink);
    bar_draw_switches(canvas, switches);
    flight_hud_draw_line(canvas, bar_bottom_line(canvas_whole(canvas)), &self->body, self->controls,
                         hints);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    FlightScreen *const self = (FlightScreen *)screen;
    flight_scene_free(self->scene);
    free(self->scene);
    track_free(&self->track);
}

Screen *flight_screen(FreeDrive drive)
{
    FlightScreen *const self = NEW(FlightScreen, 1);
    self->screen = (Screen){.act = act,
                            .see_input = see_input,
                            .step = step,
                            .draw = draw,
                            .open = put_on_runway,
                            .uncover = cockpit_uncover,
                            .release = release,
                            .steps_per_second = SPORT_STEPS_PER_SECOND,
                            .help = &HELP,
                            .takes_pad = true,
                            .pauses = true};
    self->drive = drive;
    self->track = race_setup_builtin(builtin_first(BUILTIN_AIR));
    self->scene = NEW(FlightScene, 1);
    return &self->screen;
}
