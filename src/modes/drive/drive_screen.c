#include "modes/drive/drive_screen.h"

#include <stdlib.h>

#include "app/app.h"
#include "app/pause_screen.h"
#include "base/memory.h"
#include "physics/motion.h"
#include "view/scenes/drive_scene.h"

enum { TRAIL_SECONDS = 6 };
static const double TRAIL_MARKS_ACROSS = 400; /* the trail's grain, in marks across the world */

static const Help HELP = {
    .steers = STEERS_CAR,
    .does =
        {HELP_PLAYING, [ACTION_VEHICLE] = HELP_AS_BOUND, [ACTION_TUNING] = HELP_AS_BOUND,
         [ACTION_FRICTION] = HELP_AS_BOUND, [ACTION_CLEAR] = "clear trails, and stand the cones up",
         [ACTION_PLAYGROUND] = HELP_AS_BOUND, [ACTION_VIEW] = HELP_AS_BOUND},
};

typedef struct {
    Screen screen;
    const Vehicle *vehicle;
    Conditions conditions;
    Body body;
    Controls controls;
    Trail trail;
    Traces traces;
    FreeDrive drive;
    Playground playground;
    ScoreHud score_hud;
    SiteFloor *floor;
    SiteChase *chase;
    int tick;
    double time;
} DriveScreen;

/* The classic tuning knows no surfaces, drifts or jumps, and so is always bare. */
static bool in_playground(const DriveScreen *self)
{
    return !self->drive.bare && self->conditions.tuning == TUNING_SPORT;
}

static Outing outing_of(const DriveScreen *self)
{
    return (Outing){self->vehicle, &self->body, &self->conditions,
                    in_playground(self) ? &self->playground : NULL, self->controls.brake > 0};
}

static void clear_trail(DriveScreen *self)
{
    trail_start(&self->trail, TRAIL_SECONDS * self->screen.steps_per_second);
    traces_start(&self->traces);
}

static void reset(DriveScreen *self, Tuning tuning, Friction friction)
{
    self->conditions = body_open_world(tuning, friction);
    self->body = body_at_centre(self->conditions.world);
    self->playground = playground_start(&site_playground, playground_leave(&self->playground));
    self->score_hud = (ScoreHud){0};
    if (in_playground(self)) {
        self->conditions.world = site_playground.world;
        self->body.position = site_playground.start;
    }
    self->screen.steps_per_second = body_steps_per_second(tuning);
    clear_trail(self);
    const Outing outing = outing_of(self);
    site_chase_start(self->chase, &outing);
}

static void leave_traces(DriveScreen *self, Surface surface, bool landed)
{
    traces_step(&self->traces);
    traces_add(&self->traces, &(Mover){.vehicle = self->vehicle,
                                       .body = &self->body,
                                       .surface = surface,
                                       .own = true,
                                       .landed = landed});
}

static void move(DriveScreen *self)
{
    if (!in_playground(self)) {
        motion_step(self->vehicle, &self->body, self->controls, &self->conditions);
        leave_traces(self, SURFACE_ASPHALT, false);
        return;
    }
    const PlaygroundEvents events = playground_step(
        &self->playground, self->vehicle, self->conditions.friction, &self->body, self->controls);
    score_hud_step(&self->score_hud, &self->playground, &events, &self->body);
    leave_traces(self, site_surface(self->playground.site, self->body.position),
                 events.landing > 0);
}

static void step(Screen *screen, App *app)
{
    DriveScreen *const self = (DriveScreen *)screen;
    const Torus world = self->conditions.world;
    const double speed = body_speed(&self->body);
    const bool sport = self->conditions.tuning == TUNING_SPORT;
    const Situation situation = {.speed = speed,
                                 .turn_rate = sport ? vehicle_turn_rate(self->vehicle, speed) : 0};

    self->controls = player_drive(&app->player, &self->body, situation, app->now);

    const Vec from = self->body.position;
    move(self);
    const Outing outing = outing_of(self);
    site_chase_step(self->chase, &outing);
    trail_age(&self->trail);
    /* The classic ship is put back from beyond one edge to beyond the other, and leaves no mark. */
    const Vec to = self->body.position;
    if (from.x >= 0 && from.x <= world.width && from.y >= 0 && from.y <= world.height &&
        !self->body.elevation.airborne)
        trail_line(&self->trail, world, from, to, world.width / TRAIL_MARKS_ACROSS);
    self->time += 1.0 / screen->steps_per_second;
    telemetry_write(&app->telemetry,
                    (TelemetryRow){++self->tick, self->time, self->controls, &self->body, 0});
}

static void next_friction(DriveScreen *self)
{
    for (int i = 1; i < FRICTION_COUNT; i++) {
        const int law = ((int)self->conditions.friction + i) % FRICTION_COUNT;
        if (self->vehicle->has_friction[law]) {
            self->conditions.friction = (Friction)law;
            return;
        }
    }
}

/* The next vehicle takes over at the same place, unless it needs a screen of its own. */
static void next_vehicle(DriveScreen *self, App *app)
{
    const Vehicle *const next = vehicle_at(vehicle_index(self->vehicle) + 1);
    if (next == NULL || !vehicle_drives(next)) {
        self->drive.tuning = self->conditions.tuning;
        self->drive.record = playground_leave(&self->playground);
        self->drive.next_vehicle(app, self->drive, self->vehicle);
        return;
    }
    self->vehicle = next;
    self->conditions.friction = next->default_friction[self->conditions.tuning];
    self->body = (Body){.position = torus_wrap(self->conditions.world, self->body.position),
                        .heading = self->body.heading};
}

static void switch_world(DriveScreen *self)
{
    const bool sport = self->conditions.tuning == TUNING_SPORT;
    self->drive.bare = in_playground(self);
    reset(self, TUNING_SPORT,
          sport ? self->conditions.friction : self->vehicle->default_friction[TUNING_SPORT]);
}

static void tidy_up(DriveScreen *self)
{
    clear_trail(self);
    self->score_hud.feat = (Notice){0};
    cones_stand(&self->playground.cones, self->playground.site);
}

static void act(Screen *screen, App *app, Action action)
{
    DriveScreen *const self = (DriveScreen *)screen;
    const Tuning other = (Tuning)((self->conditions.tuning + 1) % TUNING_COUNT);
    if (action == ACTION_VEHICLE)
        next_vehicle(self, app);
    else if (action == ACTION_TUNING)
        reset(self, other, self->vehicle->default_friction[other]);
    else if (action == ACTION_FRICTION)
        next_friction(self);
    else if (action == ACTION_CLEAR)
        tidy_up(self);
    else if (action == ACTION_PLAYGROUND)
        switch_world(self);
    else if (action == ACTION_RESTART)
        reset(self, self->conditions.tuning, self->conditions.friction);
    else
        pause_screen_game_action(app, action);
    if (action == ACTION_VEHICLE || action == ACTION_TUNING || action == ACTION_RESTART ||
        action == ACTION_PLAYGROUND)
        pad_rest(&app->player.pad);
}

static void update(Screen *screen, App *app)
{
    const DriveScreen *const self = (const DriveScreen *)screen;
    app->player.camera = app->settings.viewing.viewpoint == VIEWPOINT_CHASE
                             ? chase_camera_for_mouse(&self->chase->troupe.camera,
                                                      bar_between(app->window), app->look)
                             : drive_scene_camera(app->window, app->look, self->conditions.world);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const DriveScreen *const self = (const DriveScreen *)screen;
    const Vehicle *const vehicle = self->vehicle;
    const Friction law = self->conditions.friction;
    const Label friction =
        label_format("%s friction", law == FRICTION_NONE ? "no" : friction_name((int)law));
    const Hint clear = HINT(app, ACTION_CLEAR, "clear trails");
    const Hint switches[] = {
        HINT(app, ACTION_VEHICLE, vehicle->name),
        HINT(app, ACTION_TUNING, body_tuning_name((int)self->conditions.tuning)),
        HINT(app, ACTION_PLAYGROUND, in_playground(self) ? "bare world" : "playground"),
        HINT(app, ACTION_VIEW, "view"),
        vehicle->has_friction[law] ? HINT(app, ACTION_FRICTION, friction.text) : clear,
        vehicle->has_friction[law] ? clear : (Hint){NULL, NULL},
        {NULL, NULL}};
    const Hint hints[] = {HINT(app, ACTION_HELP, "help"),
                          {app->player.keys.drive.text, "drive"},
                          HINT(app, ACTION_QUIT, "quit"),
                          {NULL, NULL}};
    const KeyName *const keys = app->player.keys.first;
    const DriveScene scene = {.vehicle = vehicle,
                              .body = &self->body,
                              .conditions = &self->conditions,
                              .trail = &self->trail,
                              .traces = &self->traces,
                              .controls = self->controls,
                              .latched = pad_latched(&app->player.pad),
                              .switches = switches,
                              .hints = hints,
                              .playground = in_playground(self) ? &self->playground : NULL,
                              .viewing = app->settings.viewing,
                              .chase = self->chase,
                              .floor = self->floor,
                              .score_hud = &self->score_hud,
                              .keys = {keys[ACTION_DRIFT].text, keys[ACTION_BOOST].text}};
    drive_scene_draw(canvas, &scene);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    DriveScreen *const self = (DriveScreen *)screen;
    site_floor_free(self->floor);
    free(self->floor);
    site_chase_free(self->chase);
    free(self->chase);
}

Screen *drive_screen(FreeDrive drive, const Vehicle *vehicle, Friction friction)
{
    DriveScreen *const self = NEW(DriveScreen, 1);
    self->screen = (Screen){.act = act,
                            .step = step,
                            .update = update,
                            .draw = draw,
                            .release = release,
                            .help = &HELP,
                            .takes_pad = true,
                            .pauses = true};
    self->vehicle = vehicle;
    self->drive = drive;
    self->playground.record = drive.record;
    self->floor = NEW(SiteFloor, 1);
    self->chase = NEW(SiteChase, 1);
    reset(self, drive.tuning, friction);
    return &self->screen;
}
