#include "modes/race/race_screen.h"

#include "app/cockpit.h"
#include "app/confirm_screen.h"
#include "app/pause_screen.h"
#include "base/memory.h"
#include "modes/race/hot_reload.h"
#include "modes/race/pair_race.h"
#include "modes/race/personal_best.h"
#include "modes/viewer/replay_saving.h"
#include "store/laps.h"

/* Longer than any repeat delay, so a key held at the flag is repeating when the results come. */
enum { FLAG_STEPS = 80 };

const Help race_help = {
    .steers = STEERS_CAR,
    .does = {HELP_PLAYING, [ACTION_RESCUE] = HELP_AS_BOUND, [ACTION_VIEW] = HELP_AS_BOUND,
             [ACTION_REDRAW] = HELP_AS_BOUND},
};

static const Help ITEMS_HELP = {
    .steers = STEERS_CAR,
    .does = {HELP_PLAYING, [ACTION_RESCUE] = HELP_AS_BOUND, [ACTION_VIEW] = HELP_AS_BOUND,
             [ACTION_ITEM] = HELP_AS_BOUND, [ACTION_REDRAW] = HELP_AS_BOUND},
    .items = true,
};

static const Help TRIAL_HELP = {
    .steers = STEERS_CAR,
    .does = {HELP_PLAYING, [ACTION_RESCUE] = HELP_AS_BOUND, [ACTION_GHOST] = HELP_AS_BOUND,
             [ACTION_VIEW] = HELP_AS_BOUND, [ACTION_REDRAW] = HELP_AS_BOUND},
};

static const Help AIR_HELP = {
    .steers = STEERS_PLANE,
    .does = {HELP_PLAYING, [ACTION_RESCUE] = HELP_AS_BOUND, [ACTION_GHOST] = HELP_AS_BOUND},
};

typedef struct {
    Screen screen;
    Session session;
    RacePlay play;
    Controls controls;
    bool first; /* no race came before it since the game began */
    int steps_since_flag;
    int best_before; /* the trial's, when this run began */
    TrialBoard board;
    HotReload reload;
    PairRace two; /* if the race is paired */
} RaceScreen;

static bool is_trial(const RaceScreen *self)
{
    return self->session.spec.format == FORMAT_TRIAL;
}

static void record(const RaceScreen *self, App *app)
{
    const Session *const session = &self->session;
    Buffer bytes = {0};
    if (self->play.run.record != NULL)
        replayfile_write(&bytes, &session->track, &session->recording);
    replay_saving_record(app, self->play.run.record, &bytes, session->concluded);
    buffer_free(&bytes);
}

static void take_flag(RaceScreen *self, App *app)
{
    const Field ending = session_conclude(&self->session);
    record(self, app);
    if (self->play.series.score != NULL)
        self->play.series.score(self->play.series.context, app, &ending);
}

static void take_news(RaceScreen *self, App *app, TrialNews news)
{
    Session *const session = &self->session;
    trial_board_step(&self->board, app, session, news);
    if (news == TRIAL_BEST_LAP && !self->play.run.autopilot && !self->play.keeps_no_record &&
        app->store != NULL)
        record_saver_save(&app->saver, app->store,
                          laps_claim(&session->track, track_source_path(&self->play.source),
                                     &session->recording));
    if (session->field.race.tick == RECORDING_STEPS_MAX)
        app_say(app, label_format("A replay holds %d hours; the rest of this run is not recorded",
                                  RECORDING_HOURS_MAX)
                         .text);
}

static void fly_by_input(Screen *screen, App *app, const Input *input)
{
    Session *const session = &((RaceScreen *)screen)->session;
    race_scene_zoom(&session->scene, cockpit_input(app, &session_player(session)->body, input));
}

static void set_lever(Screen *screen, App *app)
{
    (void)screen;
    app->player.stick.lever = app->settings.pad.auto_throttle ? CONTROLS_FULL : 0;
}

/* True if it has replaced every screen, and so has been freed itself. */
static bool reload_if_saved(RaceScreen *self, App *app)
{
    Track track;
    if (!self->play.hot_reload ||
        !hot_reload_poll(&self->reload, app, &self->play.source, &self->session.track, &track))
        return false;
    const RacePlay play = self->play;
    const RaceSpec spec = race_setup_spec(play.reload_choices, &track, FORMAT_TRIAL);
    const Label news = hot_reload_news(&track);
    app_pop_all(app);
    app_push(app, race_screen(app, &track, spec, &play, NULL));
    app_say(app, news.text);
    return true;
}

/* Going to the editor pauses the trial, which must go on looking at its file. */
static void step_covered(Screen *screen, App *app)
{
    (void)reload_if_saved((RaceScreen *)screen, app);
}

static void update(Screen *screen, App *app)
{
    const Session *const session = &((const RaceScreen *)screen)->session;
    app->player.camera = race_scene_camera(&session->scene, app->settings.viewing.viewpoint,
                                           &session->track, app->player.viewport, app->look);
}

static void step_past_flag(RaceScreen *self, App *app)
{
    if (!self->session.concluded)
        take_flag(self, app);
    if (++self->steps_since_flag >= FLAG_STEPS && app_top(app) == &self->screen)
        app_push(app, results_screen(&self->session, &self->play.series, &self->board,
                                     self->best_before, self->play.run.autopilot));
}

static void step(Screen *screen, App *app)
{
    RaceScreen *const self = (RaceScreen *)screen;
    Session *const session = &self->session;
    const Field *const field = &session->field;
    const Racer *const player = session_player(session);
    if (reload_if_saved(self, app))
        return;
    const bool by_hand = !self->play.run.autopilot && race_still_racing(player);
    if (by_hand)
        self->controls = player_race(&app->player, &field->race, field->player,
                                     &field->lines[field->player], app->now);
    const Series *const series = &self->play.series;
    if (by_hand && series->waits != NULL && series->waits(series->context, &self->controls))
        return;
    const bool was_racing = race_still_racing(player);
    take_news(self, app, session_step(session, by_hand ? &self->controls : NULL));
    if (series->stepped != NULL)
        series->stepped(series->context, app, session);
    if (!by_hand)
        self->controls = player->controls;
    if (was_racing)
        telemetry_write_racer(&app->telemetry, &field->race, field->player);
    screen->pauses = by_hand;
    const bool ended = !race_still_racing(player) || (!by_hand && race_over(&field->race));
    if (ended)
        step_past_flag(self, app);
}

static void step_pair(Screen *screen, App *app)
{
    RaceScreen *const self = (RaceScreen *)screen;
    const bool ended = pair_race_step(&self->two, app, &self->session);
    screen->pauses =
        !ended && !self->play.run.autopilot && !pair_race_waits(&self->two, &self->session);
    if (ended)
        step_past_flag(self, app);
}

static void update_pair(Screen *screen, App *app)
{
    RaceScreen *const self = (RaceScreen *)screen;
    pair_race_update(&self->two, app, &self->session);
}

static void draw_pair(const Screen *screen, const App *app, Canvas *canvas)
{
    const RaceScreen *const self = (const RaceScreen *)screen;
    pair_race_draw(&self->two, app, canvas, &self->session, app_top(app) != screen);
}

static void open_pair(Screen *screen, App *app)
{
    PairRace *const two = &((RaceScreen *)screen)->two;
    pair_start(&two->pair, &app->player);
    pair_review(&two->pair, &app->status, app->settings.terminal.mouse);
    app->pair = &two->pair;
}

static void tell_of_start(const RaceScreen *self, App *app)
{
    if (self->play.series.start != NULL)
        self->play.series.start(self->play.series.context, app, &self->session);
}

static void restart(App *app)
{
    RaceScreen *const self = (RaceScreen *)app_top(app);
    session_restart(&self->session);
    if (self->session.spec.paired)
        pair_unready(&self->two.pair);
    tell_of_start(self, app);
    trial_board_restart(&self->board);
    self->steps_since_flag = 0;
    self->best_before = trial_best_time(&self->session.trial);
}

static void act(Screen *screen, App *app, Action action)
{
    RaceScreen *const self = (RaceScreen *)screen;
    Trial *const trial = &self->session.trial;
    const bool results_seen = self->steps_since_flag >= FLAG_STEPS;
    const bool under_way = self->session.field.race.tick > 0 && !results_seen;
    if (self->session.spec.paired && pair_race_act(&self->two, app, &self->session, action))
        return;
    if (action == ACTION_SELECT && results_seen && self->play.series.onward != NULL) {
        const Series series = self->play.series;
        app_pop(app);
        if (series.go_on != NULL)
            series.go_on(series.context, app);
    } else if (action == ACTION_RESTART && under_way && !is_trial(self)) {
        app_push(app, confirm_screen((Question){
                          {"Restart"}, {"Go back to the grid?"}, "restart", "race on", restart}));
    } else if (action == ACTION_RESTART || (action == ACTION_SELECT && results_seen)) {
        restart(app);
    } else if (action == ACTION_GHOST) {
        trial->hidden = !trial->hidden;
    } else {
        pause_screen_game_action(app, action);
    }
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const RaceScreen *const self = (const RaceScreen *)screen;
    const KeyLabels *const keys = &app->player.keys;
    const bool flies = self->session.track.info.air;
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
                            HINT(app, ACTION_COAST, "throttle off"),
                            race_view.trial != NULL ? trial[1] : race[1],
                            quit,
                            {NULL, NULL}};
    race_view.controls = self->controls;
    race_view.latched = screen->pauses && pad_latched(&app->player.pad);
    race_view.hints = race_view.trial != NULL ? trial : race;
    if (screen->pauses && app->player.pad.timers.latched && !flies)
        race_view.hints = latched;
    if (race_view.race->tick < 0 || (race_in_run_up(race_view.race) && !flies))
        race_view.hints = grid;
    race_view.keys = player_prompts(&app->player);
    if (!self->first)
        race_view.keys.lesson = NULL;
    race_view.viewing = app->settings.viewing;
    race_view.covered = app_top(app) != screen;
    const Series *const series = &self->play.series;
    if (series->draw_race != NULL)
        series->draw_race(series->context, app, canvas, &self->session, race_view);
    else
        race_scene_draw(&self->session.scene, canvas, app->player.viewport, &race_view);
    trial_board_draw(&self->board, app, canvas, bar_between(app->player.viewport), &race_view);
    cockpit_draw_stick(&app->player, canvas);
}

static void release(Screen *screen, App *app)
{
    RaceScreen *const self = (RaceScreen *)screen;
    if (!self->session.concluded && app->entered)
        record(self, app);
    record_saver_wait(&app->saver, app->store);
    session_close(&self->session);
    if (app->pair == &self->two.pair)
        app->pair = NULL;
}

static void prepare_trial(RaceScreen *self, App *app, Ghost *rival)
{
    Session *const session = &self->session;
    session->trial =
        personal_best_trial(app->store, &session->track, session_player(session)->vehicle);
    self->best_before = trial_best_time(&session->trial);
    self->screen.help = &TRIAL_HELP;
    if (session->track.info.air) {
        self->screen.help = &AIR_HELP;
        self->screen.open = set_lever;
        self->screen.see_input = fly_by_input;
    }
    if (rival != NULL) {
        session->trial.rival = *rival;
        *rival = (Ghost){0};
    }
    const RacePlay *const play = &self->play;
    self->board = trial_board_open(
        app, session, play->rival_choice, !play->run.autopilot && !play->keeps_no_record,
        session->trial.rival.time == 0 && play->series.draw_race == NULL);
    if (!self->play.run.autopilot)
        bests_prepare(app->store, &laps_kind);
}

static void prepare_pair(RaceScreen *self)
{
    self->two.autopilot = self->play.run.autopilot;
    self->screen.open = open_pair;
    self->screen.step = step_pair;
    self->screen.update = update_pair;
    self->screen.draw = draw_pair;
}

Screen *race_screen(App *app, Track *track, RaceSpec spec, const RacePlay *play, Ghost *rival)
{
    RaceScreen *const self = NEW(RaceScreen, 1);
    self->screen = (Screen){.act = act,
                            .step = step,
                            .step_covered = play->hot_reload ? step_covered : NULL,
                            .update = update,
                            .draw = draw,
                            .uncover = cockpit_uncover,
                            .release = release,
                            .steps_per_second = SPORT_STEPS_PER_SECOND,
                            .help = spec.items ? &ITEMS_HELP : &race_help,
                            .takes_pad = true,
                            .pauses = !play->run.autopilot};
    static const char memo_key = 0;
    int *const races = app_memo(app, &memo_key, sizeof *races);
    self->first = (*races)++ == 0;
    self->play = *play;
    session_open(&self->session, track, spec, app->settings.name);
    if (is_trial(self))
        prepare_trial(self, app, rival);
    if (spec.paired)
        prepare_pair(self);
    tell_of_start(self, app);
    return &self->screen;
}

Screen *race_screen_trial(App *app, Track *track, RaceChoices choices, RunOptions run, Ghost *rival)
{
    const RaceSpec spec = race_setup_spec(race_setup_settle(choices, 0), track, FORMAT_TRIAL);
    return race_screen(app, track, spec, &(RacePlay){.run = run}, rival);
}
