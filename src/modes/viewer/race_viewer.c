#include "modes/viewer/race_viewer.h"

#include "base/memory.h"
#include "modes/viewer/transport.h"
#include "replay/playback.h"
#include "replay/replayfile.h"
#include "view/hud/item_hud.h"
#include "view/palette.h"
#include "view/scenes/race_scene.h"

enum { SEEK_STEPS = 5 * SPORT_STEPS_PER_SECOND, NUDGE_STEPS = 6, NAME_COLUMNS = 8 };

static const Help HELP = {
    .does = {[ACTION_THROTTLE] = "faster",
             [ACTION_BRAKE] = "slower",
             [ACTION_COAST] = "pause or play",
             [ACTION_RESTART] = "from the start",
             [ACTION_LEFT] = "seek back",
             [ACTION_RIGHT] = "seek on",
             [ACTION_VIEW] = "overhead, chase or trackside",
             [ACTION_FOLLOW] = HELP_AS_BOUND},
};

typedef struct {
    Screen screen;
    Replay replay;
    Race race;
    RaceEvents events;
    RaceScene scene;
    int entrants[RACE_RACERS_MAX];
    const char *names[RACE_RACERS_MAX];
    double steps;
    Transport transport;
    int followed;
    int view_turns; /* from the view in the settings, which a replay does not change */
} RaceViewer;

static void move_to(RaceViewer *self, double steps)
{
    const Replay *const replay = &self->replay;
    self->steps = clamp(steps, 0, replay->recording.step_count);
    playback_race(&replay->recording, &replay->track, self->steps, &self->race, &self->events);
    self->transport.at_end = self->steps >= replay->recording.step_count;
    self->screen.steps_per_second = transport_steps_per_second(&self->transport);
}

static void jump_to(RaceViewer *self, double steps)
{
    move_to(self, steps);
    race_scene_start(&self->scene, &self->race, self->followed);
}

static void play_on(RaceViewer *self, double steps)
{
    for (int left = (int)ceil(steps); left > 0; left--) {
        move_to(self, self->steps + lesser(steps, 1));
        race_scene_step(&self->scene, &self->race, &self->events, self->followed);
    }
}

static void step(Screen *screen, App *app)
{
    (void)app;
    RaceViewer *const self = (RaceViewer *)screen;
    play_on(self, transport_rate(&self->transport));
}

/* A seek goes five seconds while the replay plays, and a tenth of a second while it is paused. */
static void seek(RaceViewer *self, int way)
{
    if (!self->transport.paused) {
        jump_to(self, self->steps + way * SEEK_STEPS);
    } else {
        move_to(self, self->steps + way * NUDGE_STEPS);
        race_scene_step(&self->scene, &self->race, &self->events, self->followed);
    }
}

static void act(Screen *screen, App *app, Action action)
{
    RaceViewer *const self = (RaceViewer *)screen;
    if (transport_act(&self->transport, action))
        jump_to(self, 0);
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        seek(self, transport_way(action));
    if (action == ACTION_FOLLOW) {
        self->followed = (self->followed + 1) % self->race.racer_count;
        jump_to(self, self->steps);
    }
    self->view_turns += action == ACTION_VIEW;
    screen->steps_per_second = transport_steps_per_second(&self->transport);
    transport_leave(app, action);
}

static void draw_transport(const RaceViewer *self, const App *app, Canvas *canvas,
                           const RaceView *race_view)
{
    const Recording *const recording = &self->replay.recording;
    Bar bar = transport_bar(&self->transport, canvas->look,
                            self->steps / greater_int(1, recording->step_count),
                            recording->rules - race_spec_rules(&self->replay.track));
    bar_add(&bar, 70, race_view_livery(race_view, self->followed)->bright,
            label_fit(canvas->look, self->names[self->followed], NAME_COLUMNS), "");
    item_hud_add_held(&bar, 69, canvas->width, race_view);
    transport_draw(&self->transport, &bar, app, canvas, recording->run_count > 1);
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const RaceViewer *const self = (const RaceViewer *)screen;
    Viewing viewing = app->settings.viewing;
    viewing.viewpoint = (Viewpoint)(((int)viewing.viewpoint + self->view_turns) % VIEWPOINT_COUNT);
    const RaceView race_view = {.race = &self->race,
                                .entrants = self->entrants,
                                .names = self->names,
                                .player = self->followed,
                                .covered = true,
                                .viewing = viewing};
    race_scene_draw(&self->scene, canvas, app->player.viewport, &race_view);
    draw_transport(self, app, canvas, &race_view);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    RaceViewer *const self = (RaceViewer *)screen;
    race_scene_free(&self->scene);
    replayfile_free(&self->replay);
}

static double steps_to_best_lap(const Recording *recording)
{
    const int lap = greater_int(0, recording_best_lap(recording, recording->player));
    const int start =
        recording->clock_start + recording_lap_start(recording, recording->player, lap);
    return (start / 1000.0 - 1) * SPORT_STEPS_PER_SECOND;
}

Screen *race_viewer(Source source, bool from_best, Error *error)
{
    Replay replay;
    if (!replayfile_read(&replay, source, error))
        return NULL;
    RaceViewer *const self = NEW(RaceViewer, 1);
    self->screen =
        (Screen){.act = act, .step = step, .draw = draw, .release = release, .help = &HELP};
    self->replay = replay;
    const Recording *const recording = &self->replay.recording;
    for (int i = 0; i < recording->run_count; i++) {
        self->entrants[i] = recording->runs[i].entrant;
        self->names[i] = recording->runs[i].name;
    }
    self->followed = recording->player;
    jump_to(self, from_best ? steps_to_best_lap(recording) : 0);
    return &self->screen;
}
