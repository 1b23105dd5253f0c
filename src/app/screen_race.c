#include "app/hands.h"
#include "app/screens.h"
#include "base/memory.h"
#include "bot/advice.h"

/* Longer than any repeat delay, so a key held at the flag is repeating when the results come. */
enum { FLAG_STEPS = 80 };

typedef struct {
    Screen screen;
    Session session;
    RaceDone *done;
    Controls controls;
    int steps_since_flag;
} RaceScreen;

static void step(Screen *screen, App *app)
{
    RaceScreen *const self = (RaceScreen *)screen;
    Session *const session = &self->session;
    const Field *const field = &session->field;
    const Racer *const player = session_player(session);
    const bool by_hand = !session->options.autopilot && player->finish_time == 0;
    if (by_hand)
        self->controls =
            hands_controls(app, &session->scene.camera, field->race.vehicle, &player->body,
                           advice_situation(&field->race, field->player, &field->line));
    const bool was_racing = player->finish_time == 0;
    session_step(session, by_hand ? &self->controls : NULL);
    if (!by_hand)
        self->controls = player->controls;
    if (was_racing)
        telemetry_write_racer(&app->telemetry, &field->race, field->player);
    screen->pauses = by_hand;
    const bool ended = player->finish_time > 0 || (!by_hand && race_over(&field->race));
    if (ended && ++self->steps_since_flag >= FLAG_STEPS && app_top(app) == screen)
        app_push(app, screen_results(session, self->done != NULL));
}

static void hand_over(RaceScreen *self, App *app)
{
    RaceDone *const done = self->done;
    field_finish(&self->session.field);
    /* The copy's track and line go with the screen; places and entrants are all that is read. */
    const Field field = self->session.field;
    app_pop(app);
    done(app, &field);
}

static void act(Screen *screen, App *app, Action action)
{
    RaceScreen *const self = (RaceScreen *)screen;
    const bool results_seen = self->steps_since_flag >= FLAG_STEPS;
    if (action == ACTION_SELECT && results_seen && self->done != NULL) {
        hand_over(self, app);
    } else if (action == ACTION_RESTART || (action == ACTION_SELECT && results_seen)) {
        session_restart(&self->session);
        self->steps_since_flag = 0;
    } else {
        screens_act_in_game(app, action);
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas)
{
    static const Hint hints[] = {
        {"?", "help"}, {"r", "rescue"}, {"p", "pause"}, {"q", "quit"}, {NULL, NULL}};
    static const Hint grid_hints[] = {
        {"Arrows", "drive"}, {"?", "help"}, {"q", "quit"}, {NULL, NULL}};
    RaceScreen *const self = (RaceScreen *)screen;
    Seat seat = session_seat(&self->session);
    seat.controls = self->controls;
    seat.latched = screen->pauses && pad_latched(&app->pad);
    seat.hints = seat.race->tick < 0 ? grid_hints : hints;
    seat.covered = app_top(app) != screen;
    race_scene_draw(&self->session.scene, canvas, &seat);
}

static void release(Screen *screen)
{
    session_close(&((RaceScreen *)screen)->session);
}

Screen *screen_race(const Options *options, Track *track, RaceDone *done)
{
    RaceScreen *const self = NEW(RaceScreen, 1);
    self->screen = (Screen){.act = act,
                            .step = step,
                            .draw = draw,
                            .release = release,
                            .steps_per_second = SPORT_STEPS_PER_SECOND,
                            .keys = USE_RACE,
                            .takes_pad = true,
                            .pauses = !options->autopilot};
    self->done = done;
    session_open(&self->session, track, options);
    return &self->screen;
}
