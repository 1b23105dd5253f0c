#include "modes/golf/golf_screen.h"

#include "app/confirm_screen.h"
#include "app/pause_screen.h"
#include "base/memory.h"
#include "golf/golfer.h"
#include "modes/golf/golf_aim.h"
#include "modes/golf/golf_play.h"
#include "modes/golf/golf_viewer.h"
#include "modes/viewer/replay_saving.h"
#include "store/replays.h"
#include "store/rounds.h"
#include "view/golf/scorecard.h"

enum { POWER_METER = 10 };

static const Help HELP = {
    .does = {HELP_PLAYING, [ACTION_THROTTLE] = "more power", [ACTION_BRAKE] = "less power",
             [ACTION_LEFT] = "aim left", [ACTION_RIGHT] = "aim right", [ACTION_COAST] = "shoot",
             [ACTION_GHOST] = HELP_AS_BOUND, [ACTION_FOLLOW] = "scorecard"},
    .mouse = "Mouse: press anywhere, pull back as on a catapult, and let go.",
};

typedef struct {
    Screen screen;
    GolfSetup setup;
    GolfPlay play;
    Aiming aiming;
    GolfLog ghost;
    bool has_rival; /* the ghost is someone else's, and stays */
    bool hides_ghost, shows_card, saved;
    int best; /* the player's, before this round; 0 for none */
} GolfScreen;

static const GolfHole *hole_in_play(const GolfScreen *self)
{
    return &self->play.replay.course.holes[self->play.round.hole];
}

static void shoot(GolfScreen *self, GolfAim aim)
{
    GolfPlay *const play = &self->play;
    golf_round_play(&play->round, &play->replay.course, aim, &play->replay.log);
    self->screen.steps_per_second = SPORT_STEPS_PER_SECOND;
    self->shows_card = false;
}

static void begin_turn(GolfScreen *self)
{
    const GolfRound *const round = &self->play.round;
    self->aiming = golf_aim_start(hole_in_play(self), round->lies[round->player]);
    self->screen.steps_per_second = 0;
    if (self->setup.run.autopilot && !round->over)
        shoot(self, golfer_aim(hole_in_play(self), round->lies[round->player]));
}

static void restart(GolfScreen *self, App *app)
{
    GolfReplay best = {0};
    const bool found = rounds_load(app->store, &self->play.replay.course, &best);
    self->best = found && best.log.rules == GOLF_RULES ? rounds_score(&best) : 0;
    if (found && !self->has_rival) {
        golf_round_free(&self->ghost);
        self->ghost = best.log;
        best.log = (GolfLog){0};
    }
    roundfile_free(&best);
    golf_round_free(&self->play.replay.log);
    self->play.replay.log = golf_play_log(self->setup.players, app->settings.name);
    self->saved = false;
    golf_play_seek(&self->play, 0);
    begin_turn(self);
}

static Buffer bytes_of(const GolfScreen *self)
{
    Buffer bytes = {0};
    roundfile_write(&bytes, &self->play.replay.course, &self->play.replay.log);
    return bytes;
}

static void record(const GolfScreen *self, App *app)
{
    Buffer bytes = self->setup.run.record != NULL ? bytes_of(self) : (Buffer){0};
    replay_saving_record(app, self->setup.run.record, &bytes, self->play.round.over);
    buffer_free(&bytes);
}

static bool counts_for_a_record(const GolfScreen *self)
{
    return self->play.round.player_count == 1 && !self->setup.run.autopilot;
}

static void step(Screen *screen, App *app)
{
    GolfScreen *const self = (GolfScreen *)screen;
    const GolfReplay *const replay = &self->play.replay;
    if (!golf_play_rolling(&self->play)) {
        golf_aim_step(&self->aiming, app->now);
        return;
    }
    if (!golf_play_step(&self->play, 1))
        return;
    begin_turn(self);
    if (!self->play.round.over)
        return;
    record(self, app);
    if (counts_for_a_record(self)) {
        RecordClaim claim = rounds_claim(replay, self->setup.course_path);
        bests_save(app->store, &claim);
    }
}

static void use_replay(GolfScreen *self, App *app, Action action)
{
    const GolfReplay *const replay = &self->play.replay;
    Buffer bytes = bytes_of(self);
    Error error;
    if (action == ACTION_WATCH)
        app_push_or_say(app, golf_viewer((Source){"the replay", bytes.bytes, bytes.size}, &error),
                        &error);
    else if (!self->saved)
        self->saved = replay_saving_keep(
            app, &bytes, replays_stem(replay->log.date, replay->course.name, "puck-golf").text);
    buffer_free(&bytes);
}

static void act_when_over(GolfScreen *self, App *app, Action action)
{
    if (action == ACTION_SELECT || action == ACTION_RESTART)
        restart(self, app);
    else if (action == ACTION_SAVE || action == ACTION_WATCH)
        use_replay(self, app, action);
    else if (action == ACTION_QUIT)
        app_leave(app);
}

static void restart_top(App *app)
{
    restart((GolfScreen *)app_top(app), app);
}

/* A round takes minutes to play, so restarting asks first. */
static void ask_to_restart(const GolfScreen *self, App *app)
{
    if (self->play.replay.log.shot_count > 0)
        app_push(
            app,
            confirm_screen((Question){
                {"Restart"}, {"Go back to the first tee?"}, "restart", "play on", restart_top}));
}

static void act(Screen *screen, App *app, Action action)
{
    GolfScreen *const self = (GolfScreen *)screen;
    const bool aiming = !golf_play_rolling(&self->play);
    const bool shoots = action == ACTION_COAST || action == ACTION_SELECT;
    if (self->play.round.over)
        act_when_over(self, app, action);
    else if (shoots && aiming)
        shoot(self, self->aiming.aim);
    else if (shoots)
        self->play.steps =
            greater(self->play.steps, golf_shot_steps(golf_play_view(&self->play).shot));
    else if (bindings_control(action) != CONTROL_NONE)
        golf_aim_key(&self->aiming, action, app->now);
    else if (action == ACTION_FOLLOW)
        self->shows_card = !self->shows_card;
    else if (action == ACTION_GHOST)
        self->hides_ghost = !self->hides_ghost;
    else if (action == ACTION_RESTART)
        ask_to_restart(self, app);
    else
        pause_screen_game_action(app, action);
}

static void see_input(Screen *screen, App *app, const Input *input)
{
    GolfScreen *const self = (GolfScreen *)screen;
    Aiming *const aiming = &self->aiming;
    if (golf_play_rolling(&self->play) || self->play.round.over)
        return;
    if (input->kind == INPUT_KEY)
        golf_aim_stroke(aiming,
                        bindings_action_or_default(&app->player.pad.settings.keymap, input->key),
                        input->key.stroke, app->now);
    aiming->holding = aiming->holding && input->kind != INPUT_FOCUS_OUT;
    screen->steps_per_second = aiming->holding ? GOLF_AIM_STEPS_PER_SECOND : 0;
    if (input->kind == INPUT_POINTER &&
        golf_aim_pointer(aiming, input->pointer, &app->player.camera))
        shoot(self, aiming->aim);
}

static void update(Screen *screen, App *app)
{
    (void)screen;
    app->player.camera = golf_scene_camera(app->window, app->look);
}

static void draw_card(const GolfScreen *self, const App *app, Canvas *canvas, const GolfView *view)
{
    const bool over = view->round->over;
    const int total = golf_round_total(view->round, 0);
    const Hint at_end[] = {HINT(app, ACTION_SELECT, "again"),
                           HINT(app, ACTION_QUIT, "quit"),
                           HINT(app, ACTION_SAVE, self->saved ? "saved" : "save"),
                           HINT(app, ACTION_WATCH, "replay"),
                           {NULL, NULL}};
    const Hint closing[] = {HINT(app, ACTION_FOLLOW, "close"), {NULL, NULL}};
    Panel panel = scorecard_panel(canvas, view->course, view->log, view->round);
    panel.hints = over ? at_end : closing;
    if (over && counts_for_a_record(self) && (self->best == 0 || total < self->best))
        panel_add(&panel, ROW_TEXT, (Label){"Your best round"})->ink = INK_GOOD;
    else if (self->best > 0)
        panel_add(&panel, ROW_DIM, label_format("Your best is %d", self->best));
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

static void draw_line(const GolfScreen *self, const App *app, Canvas *canvas, const GolfView *view)
{
    const GolfAim aim = view->shot != NULL ? view->shot->aim : self->aiming.aim;
    const Hint hints[] = {HINT(app, ACTION_COAST, view->shot != NULL ? "skip" : "shoot"),
                          {app->player.keys.steer.text, "aim"},
                          {app->player.keys.pedals.text, "power"},
                          HINT(app, ACTION_HELP, "help"),
                          HINT(app, ACTION_FOLLOW, "card"),
                          {NULL, NULL}};
    Bar bar = {0};
    bar_add(&bar, 99, INK_TEXT, label_format("%3d%%", aim.power), " power");
    bar_add(&bar, 46, INK_ACCENT,
            label_meter(canvas->look, aim.power / (double)GOLF_POWER_MAX, POWER_METER), "");
    bar_add(&bar, 40, INK_TEXT, label_format("%3d", aim.angle), " deg");
    bar_add_hints(&bar, hints, 50);
    bar_draw_bottom(&bar, canvas);
}

static int shots_on_this_hole(const GolfPlay *play)
{
    int count = 0;
    for (int i = 0; i < play->shown; i++)
        count += play->replay.log.shots[i].hole == play->round.hole &&
                 play->replay.log.shots[i].player == play->round.player;
    return count;
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const GolfScreen *const self = (const GolfScreen *)screen;
    GolfView view = golf_play_view(&self->play);
    const bool over = view.round->over;
    view.aim = view.shot == NULL && !over ? &self->aiming.aim : NULL;
    if (!self->hides_ghost && !over)
        view.ghost =
            golf_round_find(&self->ghost, view.round->hole, shots_on_this_hole(&self->play));
    golf_scene_draw(self->play.scene, canvas, &view);
    if (!over)
        draw_line(self, app, canvas, &view);
    if (over || self->shows_card)
        draw_card(self, app, canvas, &view);
}

static void release(Screen *screen, App *app)
{
    GolfScreen *const self = (GolfScreen *)screen;
    if (!self->play.round.over && app->entered)
        record(self, app);
    golf_round_free(&self->ghost);
    golf_play_free(&self->play);
}

Screen *golf_screen(App *app, GolfSetup setup, GolfCourse *course, GolfLog *rival)
{
    GolfScreen *const self = NEW(GolfScreen, 1);
    self->screen = (Screen){.act = act,
                            .see_input = see_input,
                            .step = step,
                            .update = update,
                            .draw = draw,
                            .release = release,
                            .help = &HELP};
    self->setup = setup;
    self->play = golf_play_start(&(GolfReplay){.course = *course});
    *course = (GolfCourse){0};
    self->has_rival = rival != NULL && rival->shot_count > 0;
    if (self->has_rival) {
        self->ghost = *rival;
        *rival = (GolfLog){0};
    }
    restart(self, app);
    if (counts_for_a_record(self))
        bests_prepare(app->store, &rounds_kind);
    return &self->screen;
}
