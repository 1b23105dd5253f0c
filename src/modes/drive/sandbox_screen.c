#include "modes/drive/sandbox_screen.h"

#include "app/app.h"
#include "app/pause_screen.h"
#include "base/memory.h"
#include "physics/launch.h"
#include "physics/motion.h"
#include "view/scenes/drive_scene.h"

enum { TRAIL_SECONDS = 12, LAWS = 2 };
static const double TRAIL_MARKS_ACROSS = 400;
static const double APART = 0.025; /* of the world's width, each way from the centre */
static const Friction LAW_OF[LAWS] = {FRICTION_LINEAR, FRICTION_SCALED};
static const int LIVERY_OF[LAWS] = {0, 4};

static const Help HELP = {
    .does = {HELP_PLAYING, [ACTION_COAST] = "launch", [ACTION_VEHICLE] = HELP_AS_BOUND,
             [ACTION_TUNING] = HELP_AS_BOUND, [ACTION_FRICTION] = HELP_AS_BOUND,
             [ACTION_CLEAR] = HELP_AS_BOUND},
    .mouse = "Mouse: press to place the puck, and let go to launch it.",
};

typedef struct {
    Body body;
    Trail trail;
    double distance;
} Puck;

typedef struct {
    Screen screen;
    FreeDrive drive;
    int choice; /* a law, or LAWS for both */
    Puck pucks[LAWS];
    bool held; /* by the mouse, with its velocity chosen */
    Rng rng;
    int tick;
    double time;
} SandboxScreen;

static bool runs(const SandboxScreen *self, int law)
{
    return self->choice == law || self->choice == LAWS;
}

static Torus world_of(const SandboxScreen *self)
{
    return body_open_world(self->drive.tuning, FRICTION_LINEAR).world;
}

static void place(SandboxScreen *self, Vec velocity)
{
    const Torus world = world_of(self);
    self->screen.steps_per_second = body_steps_per_second(self->drive.tuning);
    for (int law = 0; law < LAWS; law++) {
        Puck *const puck = &self->pucks[law];
        const double aside = self->choice == LAWS ? (2 * law - 1) * APART * world.width : 0;
        puck->body = body_at_centre(world);
        puck->body.position = vec_along(puck->body.position, vec_right(vec_unit(velocity)), aside);
        vehicle_launch(&puck->body, velocity);
        puck->distance = 0;
        trail_start(&puck->trail, TRAIL_SECONDS * self->screen.steps_per_second);
    }
}

static void step(Screen *screen, App *app)
{
    SandboxScreen *const self = (SandboxScreen *)screen;
    for (int law = 0; law < LAWS && !self->held; law++) {
        const Conditions conditions = body_open_world(self->drive.tuning, LAW_OF[law]);
        Puck *const puck = &self->pucks[law];
        const Vec from = puck->body.position;
        motion_step(&puck_vehicle, &puck->body, (Controls){0}, &conditions);
        puck->distance += torus_distance(conditions.world, from, puck->body.position);
        trail_age(&puck->trail);
        trail_line(&puck->trail, conditions.world, from, puck->body.position,
                   conditions.world.width / TRAIL_MARKS_ACROSS);
    }
    self->time += 1.0 / screen->steps_per_second;
    telemetry_write(
        &app->telemetry,
        (TelemetryRow){++self->tick, self->time, {0}, &self->pucks[self->choice % LAWS].body, 0});
}

static void see_input(Screen *screen, App *app, const Input *input)
{
    (void)app;
    SandboxScreen *const self = (SandboxScreen *)screen;
    if (input->kind != INPUT_POINTER || (!input->pointer.pressed && !input->pointer.released))
        return;
    self->held = input->pointer.pressed;
    if (self->held)
        place(self, launch_random(&self->rng, self->drive.tuning));
}

static void act(Screen *screen, App *app, Action action)
{
    SandboxScreen *const self = (SandboxScreen *)screen;
    self->choice = (self->choice + (action == ACTION_FRICTION)) % (LAWS + 1);
    if (action == ACTION_TUNING)
        self->drive.tuning = (Tuning)((self->drive.tuning + 1) % TUNING_COUNT);
    self->held = false;
    if (action == ACTION_COAST || action == ACTION_SELECT)
        place(self, launch_random(&self->rng, self->drive.tuning));
    else if (action == ACTION_FRICTION || action == ACTION_TUNING || action == ACTION_RESTART ||
             action == ACTION_CLEAR)
        place(self, (Vec){0, 0});
    else if (action == ACTION_VEHICLE)
        self->drive.next_vehicle(app, self->drive, &puck_vehicle);
    else
        pause_screen_game_action(app, action);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const SandboxScreen *const self = (const SandboxScreen *)screen;
    const bool sport = self->drive.tuning == TUNING_SPORT;
    const Label law = self->choice == LAWS
                          ? (Label){"both laws"}
                          : label_format("%s friction", friction_name((int)LAW_OF[self->choice]));
    const Hint switches[] = {HINT(app, ACTION_VEHICLE, puck_vehicle.name),
                             HINT(app, ACTION_FRICTION, law.text),
                             HINT(app, ACTION_TUNING, body_tuning_name((int)self->drive.tuning)),
                             {NULL, NULL}};
    const Hint hints[] = {HINT(app, ACTION_COAST, "launch"),
                          HINT(app, ACTION_HELP, "help"),
                          HINT(app, ACTION_QUIT, "quit"),
                          {NULL, NULL}};
    const Camera camera = drive_scene_draw_floor(canvas, world_of(self));
    Bar bar = {0};
    bar_add(&bar, 60, INK_TEXT,
            label_format("speed %4.1f", body_speed(&self->pucks[self->choice % LAWS].body)), "");
    for (int i = 0; i < LAWS; i++) {
        const Puck *const puck = &self->pucks[i];
        if (!runs(self, i))
            continue;
        drive_scene_draw_vehicle(canvas, &camera, &puck_vehicle, &puck->body, &puck->trail,
                                 LIVERY_OF[i]);
        if (self->held)
            drive_scene_draw_launch(canvas, &camera, &puck->body, sport ? 0.4 : 8);
        bar_add(&bar, 99, palette_livery(LIVERY_OF[i])->bright,
                label_format("%s %.1f", friction_name((int)LAW_OF[i]), puck->distance),
                sport ? " m" : "");
    }
    bar_add_hints(&bar, hints, 50);
    bar_draw_bottom(&bar, canvas);
    bar_draw_switches(canvas, switches);
}

Screen *sandbox_screen(FreeDrive drive, Friction friction)
{
    SandboxScreen *const self = NEW(SandboxScreen, 1);
    self->screen = (Screen){.act = act,
                            .see_input = see_input,
                            .step = step,
                            .draw = draw,
                            .help = &HELP,
                            .pauses = true};
    self->drive = drive;
    self->choice = friction == FRICTION_SCALED;
    self->rng = (Rng){drive.seed};
    place(self, (Vec){0, 0});
    return &self->screen;
}
