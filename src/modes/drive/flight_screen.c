/* Free flight, over the land of the first air course. */
#include "app/cockpit.h"
#include "app/screens.h"
#include "base/memory.h"
#include "cli/race_setup.h"
#include "physics/plane.h"
#include "track/land.h"
#include "view/hud/flight_hud.h"

/* The classic plane never loses the sink of a stall, so it cannot start from rest. */
static const double CLASSIC_HEIGHT = 100, CLASSIC_SPEED = 20;

static const Help HELP = {
    .steers = STEERS_PLANE,
    .does = {HELP_PLAYING, [ACTION_VEHICLE] = HELP_AS_BOUND, [ACTION_TUNING] = HELP_AS_BOUND},
};

typedef struct {
    Screen screen;
    Options options;
    Track track;
    Body body;
    Controls controls;
    Stick stick;
    FlightScene scene;
    Vec size; /* of the screen */
    int wrecked_steps;
    int tick;
} FlightScreen;

static void restart(FlightScreen *self)
{
    const bool classic = self->options.tuning == TUNING_CLASSIC;
    self->body = classic ? plane_place(land_runway(&self->track), CLASSIC_HEIGHT,
                                       self->track.stations[0].tangent, CLASSIC_SPEED)
                         : land_start(&self->track);
    self->stick.lever = classic || self->options.pad.auto_throttle ? CONTROLS_FULL : 0;
    self->wrecked_steps = 0;
    flight_scene_start(&self->scene, &self->body);
}

static void uncover(Screen *screen, App *app)
{
    stick_reset(&((FlightScreen *)screen)->stick, &app->pad);
}

static void watch(Screen *screen, App *app, const Input *input)
{
    FlightScreen *const self = (FlightScreen *)screen;
    flight_scene_zoom(&self->scene, cockpit_input(&self->stick, &self->body, app, input));
}

static void step(Screen *screen, App *app)
{
    FlightScreen *const self = (FlightScreen *)screen;
    const Conditions conditions = {.tuning = self->options.tuning, .world = self->track.info.world};
    self->controls = stick_step(&self->stick, &self->body.air, (Bearing){0}, self->size, app->now);
    if (self->controls.rescue || self->wrecked_steps == 1) {
        restart(self);
    } else if (self->wrecked_steps > 0) {
        self->wrecked_steps--;
    } else {
        vehicle_step(&plane_vehicle, &self->body, self->controls, &conditions);
        if (!land_carry(&self->track.info, &self->body, true) ||
            (conditions.tuning == TUNING_CLASSIC && self->body.air.landed))
            self->wrecked_steps = RACE_WRECK_STEPS;
    }
    flight_scene_step(&self->scene, &self->body, conditions.world);
    self->tick++;
    telemetry_write(&app->telemetry, (TelemetryRow){self->tick, self->tick * SPORT_DT,
                                                    self->controls, &self->body, 0});
}

static void act(Screen *screen, App *app, Action action)
{
    FlightScreen *const self = (FlightScreen *)screen;
    if (action == ACTION_TUNING)
        self->options.tuning = (Tuning)((self->options.tuning + 1) % TUNING_COUNT);
    if (action == ACTION_VEHICLE)
        screens_next_vehicle(app, self->options, &plane_vehicle);
    else if (action == ACTION_TUNING || action == ACTION_RESTART)
        restart(self);
    else
        screens_act_in_game(app, action);
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    FlightScreen *const self = (FlightScreen *)screen;
    const Hint switches[] = {
        HINT(app, ACTION_VEHICLE, plane_vehicle.name),
        HINT(app, ACTION_TUNING, body_tuning_name((int)self->options.tuning)),
        HINT(app, ACTION_LEVELLER, app->pad.settings.no_leveller ? "leveller off" : "leveller on"),
        HINT(app, ACTION_COAST, "barrel roll"),
        {NULL, NULL}};
    const Hint hints[] = {
        HINT(app, ACTION_HELP, "help"), HINT(app, ACTION_QUIT, "quit"), {NULL, NULL}};
    const Rect area = bar_between(canvas_whole(canvas));
    const FlightSubject view = {&self->track,
                                &self->body,
                                FLIGHT_NO_RINGS,
                                FLIGHT_NO_RINGS,
                                race_wreck_age(self->wrecked_steps),
                                NULL,
                                0};
    const Prompts prompts = cockpit_prompts(app);
    const Notice warning = flight_hud_warning(&self->body, self->wrecked_steps > 0,
                                              self->options.tuning, self->controls, &prompts);
    self->size = (Vec){canvas->width, canvas->height};
    flight_scene_draw(&self->scene, canvas, area, &view);
    cockpit_draw_stick(&self->stick, canvas);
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
    flight_scene_free(&self->scene);
    track_free(&self->track);
}

Screen *flight_screen(const Options *options)
{
    FlightScreen *const self = NEW(FlightScreen, 1);
    self->screen = (Screen){.act = act,
                            .watch = watch,
                            .step = step,
                            .draw = draw,
                            .uncover = uncover,
                            .release = release,
                            .steps_per_second = SPORT_STEPS_PER_SECOND,
                            .help = &HELP,
                            .takes_pad = true,
                            .pauses = true};
    self->options = *options;
    self->track = entry_builtin(builtin_first(BUILTIN_AIR));
    self->size = (Vec){CANVAS_COLUMNS_MIN, CANVAS_ROWS_MIN};
    restart(self);
    return &self->screen;
}
