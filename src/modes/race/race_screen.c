/* Driving a race or a time trial. */
#include "app/cockpit.h"
#include "app/player_input.h"
#include "app/screens.h"
#include "base/memory.h"
#include "bot/advice.h"
#include "bot/pilot.h"
#include "cli/race_setup.h"
#include "modes/race/hot_reload.h"
#include "store/laps.h"

/* Longer than any repeat delay, so a key held at the flag is repeating when the results come. */
enum { FLAG_STEPS = 80 };

const Help race_help = {
    .steers = STEERS_CAR,
    .does = {HELP_PLAYING, [ACTION_RESCUE] = HELP_AS_BOUND, [ACTION_REDRAW] = HELP_AS_BOUND},
};

static const Help TRIAL_HELP = {
    .steers = STEERS_CAR,
    .does = {HELP_PLAYING, [ACTION_RESCUE] = HELP_AS_BOUND, [ACTION_GHOST] = HELP_AS_BOUND,
             [ACTION_REDRAW] = HELP_AS_BOUND},
};

static const Help AIR_HELP = {
    .steers = STEERS_PLANE,
    .does = {HELP_PLAYING, [ACTION_RESCUE] = HELP_AS_BOUND, [ACTION_GHOST] = HELP_AS_BOUND},
};

typedef struct {
    Screen screen;
    Session session;
    Series series;
    Camera camera;
    Controls controls;
    Stick stick; /* for a plane */
    Vec size;    /* of the screen */
    int steps_since_flag;
    int best_before; /* the trial's, when this run began */
    Watch watch;
} RaceScreen;

static void record(const RaceScreen *self, App *app)
{
    const Session *const session = &self->session;
    Buffer bytes = {0};
    if (session->options.record != NULL)
        replayfile_write(&bytes, &session->track, &session->recording);
    screens_record(app, session->options.record, &bytes, session->concluded);
    buffer_free(&bytes);
}

static void take_flag(RaceScreen *self, App *app)
{
    const Field ending = session_conclude(&self->session);
    record(self, app);
    if (self->series.score != NULL)
        self->series.score(self->series.context, app, &ending);
}

static void take_news(const Session *session, App *app, TrialNews news)
{
    const Options *const options = &session->options;
    if (news == TRIAL_BEST_LAP && !options->autopilot && options->store != NULL)
        record_saver_save(&app->saver, options->store,
                          laps_claim(&session->track, options->track_path, &session->recording));
    if (session->field.race.tick == RECORDING_STEPS_MAX)
        app_say(app, label_format("A replay holds %d hours; the rest of this run is not recorded",
                                  RECORDING_HOURS_MAX)
                         .text);
}

static Controls read_hands(RaceScreen *self, App *app)
{
    const Field *const field = &self->session.field;
    const Body *const body = &session_player(&self->session)->body;
    if (field->race.racers[0].vehicle->flies)
        return stick_step(&self->stick, &body->air, pilot_bearing(&field->race, field->player),
                          self->size, app->now);
    return hands_controls(
        app, &self->camera, body,
        advice_situation(&field->race, field->player, &field->lines[field->player]));
}

static void see_input(Screen *screen, App *app, const Input *input)
{
    RaceScreen *const self = (RaceScreen *)screen;
    if (self->session.track.info.air)
        race_scene_zoom(
            &self->session.scene,
            cockpit_input(&self->stick, &session_player(&self->session)->body, app, input));
    /* Going to the editor pauses the trial, which must go on watching its file. */
    if (input->kind == INPUT_FOCUS_OUT && screen->pauses && self->watch.session != NULL)
        app_push(app, watch_pause(&self->watch));
}

static void uncover(Screen *screen, App *app)
{
    stick_reset(&((RaceScreen *)screen)->stick, &app->pad);
}

static void step(Screen *screen, App *app)
{
    RaceScreen *const self = (RaceScreen *)screen;
    Session *const session = &self->session;
    const Field *const field = &session->field;
    const Racer *const player = session_player(session);
    if (watch_step(&self->watch, app))
        return;
    const bool by_hand = !session->options.autopilot && player->finish_time == 0;
    if (by_hand)
        self->controls = read_hands(self, app);
    const bool was_racing = player->finish_time == 0;
    take_news(session, app, session_step(session, by_hand ? &self->controls : NULL));
    if (!by_hand)
        self->controls = player->controls;
    if (was_racing)
        telemetry_write_racer(&app->telemetry, &field->race, field->player);
    screen->pauses = by_hand;
    const bool ended = player->finish_time > 0 || (!by_hand && race_over(&field->race));
    if (ended && !session->concluded)
        take_flag(self, app);
    if (ended && ++self->steps_since_flag >= FLAG_STEPS && app_top(app) == screen)
        app_push(app, results_screen(session, &self->series, self->best_before));
}

static void restart(App *app)
{
    RaceScreen *const self = (RaceScreen *)app_top(app);
    session_restart(&self->session);
    self->steps_since_flag = 0;
    self->best_before = trial_best_time(&self->session.trial);
}

static void act(Screen *screen, App *app, Action action)
{
    RaceScreen *const self = (RaceScreen *)screen;
    Trial *const trial = &self->session.trial;
    const bool results_seen = self->steps_since_flag >= FLAG_STEPS;
    const bool under_way = self->session.field.race.tick > 0 && !results_seen;
    if (action == ACTION_SELECT && results_seen && self->series.onward != NULL) {
        const Series series = self->series;
        app_pop(app);
        if (series.go_on != NULL)
            series.go_on(app);
    } else if (action == ACTION_RESTART && under_way && !self->session.options.trial) {
        app_push(app, confirm_screen((Question){
                          {"Restart"}, {"Go back to the grid?"}, "restart", "race on", restart}));
    } else if (action == ACTION_RESTART || (action == ACTION_SELECT && results_seen)) {
        restart(app);
    } else if (action == ACTION_GHOST) {
        trial->hidden = !trial->hidden;
    } else if (action == ACTION_PAUSE && self->watch.session != NULL) {
        app_push(app, watch_pause(&self->watch));
    } else {
        screens_act_in_game(app, action);
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    RaceScreen *const self = (RaceScreen *)screen;
    const KeyLabels *const keys = &app->keys;
    RaceView race_view = session_view(&self->session);
    const Hint help = HINT(app, ACTION_HELP, "help");
    const Hint quit = HINT(app, ACTION_QUIT, "quit");
    const Hint race[] = {help,
                         HINT(app, ACTION_RESCUE, "rescue"),
                         HINT(app, ACTION_PAUSE, "pause"),
                         quit,
                         {NULL, NULL}};
    const Hint trial[] = {help, HINT(app, ACTION_RESTART, "restart"), quit, {NULL, NULL}};
    const Hint grid[] = {{keys->drive.text, "drive"}, help, quit, {NULL, NULL}};
    const Hint latched[] = {help,
                            HINT(app, ACTION_COAST, "let go"),
                            race_view.trial != NULL ? trial[1] : race[1],
                            quit,
                            {NULL, NULL}};
    race_view.controls = self->controls;
    race_view.latched = screen->pauses && pad_latched(&app->pad);
    race_view.hints = race_view.trial != NULL ? trial : race;
    if (screen->pauses && app->pad.timers.latched && !race_view.race->racers[0].vehicle->flies)
        race_view.hints = latched;
    if (race_view.race->tick < 0 ||
        (race_in_run_up(race_view.race) && !race_view.race->racers[0].vehicle->flies))
        race_view.hints = grid;
    race_view.keys = cockpit_prompts(app);
    self->size = (Vec){canvas->width, canvas->height};
    race_view.covered = app_top(app) != screen;
    self->camera = race_scene_camera(&self->session.scene, &self->session.track,
                                     canvas_whole(canvas), canvas->look);
    race_scene_draw(&self->session.scene, canvas, canvas_whole(canvas), &race_view);
    cockpit_draw_stick(&self->stick, canvas);
}

static void release(Screen *screen, App *app)
{
    RaceScreen *const self = (RaceScreen *)screen;
    if (!self->session.concluded && app->entered)
        record(self, app);
    record_saver_wait(&app->saver, app->options.store);
    session_close(&self->session);
}

Screen *race_screen(const Options *options, Track *track, const Series *series)
{
    RaceScreen *const self = NEW(RaceScreen, 1);
    self->screen = (Screen){.act = act,
                            .watch = see_input,
                            .step = step,
                            .draw = draw,
                            .uncover = uncover,
                            .release = release,
                            .steps_per_second = SPORT_STEPS_PER_SECOND,
                            .help = options->trial ? &TRIAL_HELP : &race_help,
                            .takes_pad = true,
                            .pauses = !options->autopilot};
    if (series != NULL)
        self->series = *series;
    session_open(&self->session, track, options);
    return &self->screen;
}

Screen *trial_screen(const Options *options, Track *track, Ghost *rival)
{
    Options alone = *options;
    alone.trial = true;
    RaceScreen *const self = (RaceScreen *)race_screen(&alone, track, NULL);
    Session *const session = &self->session;
    session->trial =
        entry_trial(options->store, &session->track, session->field.race.racers[0].vehicle);
    self->best_before = trial_best_time(&session->trial);
    if (session->track.info.air) {

        self->screen.help = &AIR_HELP;
        self->stick.lever = options->pad.auto_throttle ? CONTROLS_FULL : 0;
        self->size = (Vec){CANVAS_COLUMNS_MIN, CANVAS_ROWS_MIN};
    }
    if (rival != NULL) {
        session->trial.rival = *rival;
        *rival = (Ghost){0};
    }
    self->watch.session = options->watch ? session : NULL;
    if (!options->autopilot)
        bests_prepare(options->store, &laps_kind);
    return &self->screen;
}
