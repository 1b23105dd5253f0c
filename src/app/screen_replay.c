/* The replay viewer. */
#include "app/screens.h"
#include "base/memory.h"
#include "race/playback.h"
#include "view/palette.h"

static const struct {
    double rate;
    const char *name;
} SPEEDS[] = {{0.25, "1/4"}, {0.5, "1/2"}, {1, "1x"}, {2, "2x"}, {4, "4x"}, {8, "8x"}};
enum { NORMAL_SPEED = 2, SEEK_STEPS = 5 * SPORT_STEPS_PER_SECOND, NUDGE_STEPS = 6 };
enum { METER_COLUMNS = 12, NAME_COLUMNS = 8 };

typedef struct {
    Screen screen;
    Replay replay;
    Race race;
    RaceEvents events;
    RaceScene scene;
    int entrants[RACE_RACERS_MAX];
    const char *names[RACE_RACERS_MAX];
    double steps;
    int speed;
    int followed;
} ReplayScreen;

static bool is_playing(const ReplayScreen *self)
{
    return self->screen.steps_per_second > 0;
}

static void set_playing(ReplayScreen *self, bool playing)
{
    self->screen.steps_per_second = playing ? SPORT_STEPS_PER_SECOND : 0;
}

static void move_to(ReplayScreen *self, double steps)
{
    const Replay *const replay = &self->replay;
    self->steps = clamp(steps, 0, replay->recording.step_count);
    playback_race(&replay->recording, &replay->track, self->steps, &self->race, &self->events);
}

static void jump_to(ReplayScreen *self, double steps)
{
    move_to(self, steps);
    race_scene_start(&self->scene, &self->race, self->followed);
}

static void play_on(ReplayScreen *self, double steps)
{
    for (int left = (int)ceil(steps); left > 0; left--) {
        move_to(self, self->steps + lesser(steps, 1));
        race_scene_step(&self->scene, &self->race, &self->events, self->followed);
    }
}

static bool at_end(const ReplayScreen *self)
{
    return self->steps >= self->replay.recording.step_count;
}

static void step(Screen *screen, App *app)
{
    (void)app;
    ReplayScreen *const self = (ReplayScreen *)screen;
    play_on(self, SPEEDS[self->speed].rate);
    set_playing(self, !at_end(self));
}

/* While it plays it leaps, and while it is paused it goes a tenth of a second. */
static void seek(ReplayScreen *self, int way)
{
    if (is_playing(self) || at_end(self)) {
        jump_to(self, self->steps + way * SEEK_STEPS);
        set_playing(self, !at_end(self));
    } else {
        move_to(self, self->steps + way * NUDGE_STEPS);
        race_scene_step(&self->scene, &self->race, &self->events, self->followed);
    }
}

static void act(Screen *screen, App *app, Action action)
{
    ReplayScreen *const self = (ReplayScreen *)screen;
    const Race *const race = &self->race;
    const bool toggle = action == ACTION_COAST || action == ACTION_PAUSE || action == ACTION_SELECT;
    if (action == ACTION_RESTART || (toggle && at_end(self))) {
        jump_to(self, 0);
        set_playing(self, true);
    } else if (toggle) {
        set_playing(self, !is_playing(self));
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        seek(self, action == ACTION_RIGHT ? 1 : -1);
    } else if (action == ACTION_THROTTLE || action == ACTION_BRAKE) {
        self->speed =
            clamp_int(self->speed + (action == ACTION_THROTTLE ? 1 : -1), 0, COUNT_OF(SPEEDS) - 1);
    } else if (action == ACTION_FOLLOW) {
        self->followed = (self->followed + 1) % race->racer_count;
        jump_to(self, self->steps);
    } else if (action == ACTION_HELP) {
        app_push(app, screen_help(USE_REPLAY));
    } else if (action == ACTION_QUIT) {
        app_pop(app);
    }
}

static void draw_transport(const ReplayScreen *self, const App *app, Canvas *canvas)
{
    const Recording *const recording = &self->replay.recording;
    const Hint follow = HINT(app, ACTION_FOLLOW, "car");
    const Hint hints[] = {HINT(app, ACTION_HELP, "help"),
                          HINT(app, ACTION_QUIT, "quit"),
                          HINT(app, ACTION_COAST, is_playing(self) ? "pause" : "play"),
                          recording->run_count > 1 ? follow : (Hint){NULL, NULL},
                          {NULL, NULL}};
    const char *const stopped = at_end(self) ? "End" : "Paused";
    Bar bar = {0};
    bar_add(&bar, 99, INK_GOOD, label_format(" %s ", is_playing(self) ? "Replay" : stopped),
            label_format(" %s", SPEEDS[self->speed].name).text)
        ->pen.style = STYLE_REVERSE;
    bar_add(&bar, 60, INK_ACCENT,
            label_meter(canvas->look, self->steps / greater_int(1, recording->step_count),
                        METER_COLUMNS),
            "");
    bar_add(&bar, 70, palette_livery(self->entrants[self->followed])->bright,
            label_fit(canvas->look, self->names[self->followed], NAME_COLUMNS), "");
    if (recording->rules != RACE_RULES)
        bar_add(&bar, 55, INK_DIM, (Label){""},
                recording->rules < RACE_RULES ? "older rules" : "newer rules");
    if (app_top(app) == &self->screen)
        bar_add_hints(&bar, hints, 50);
    bar_draw(&bar, canvas, (Rect){0, canvas->height - 1, canvas->width, 1});
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    ReplayScreen *const self = (ReplayScreen *)screen;
    const Seat seat = {.race = &self->race,
                       .entrants = self->entrants,
                       .names = self->names,
                       .player = self->followed,
                       .covered = true};
    race_scene_draw(&self->scene, canvas, &seat);
    draw_transport(self, app, canvas);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    ReplayScreen *const self = (ReplayScreen *)screen;
    race_scene_free(&self->scene);
    replayfile_free(&self->replay);
}

Screen *screen_replay(Replay *replay)
{
    ReplayScreen *const self = NEW(ReplayScreen, 1);
    self->screen = (Screen){.act = act, .step = step, .draw = draw, .release = release};
    self->replay = *replay;
    *replay = (Replay){0};
    const Recording *const recording = &self->replay.recording;
    for (int i = 0; i < recording->run_count; i++) {
        self->entrants[i] = recording->runs[i].entrant;
        self->names[i] = recording->runs[i].name;
    }
    self->followed = recording->player;
    self->speed = NORMAL_SPEED;
    jump_to(self, 0);
    set_playing(self, true);
    return &self->screen;
}
