/* Shows live what the terminal sends, and what the game makes of it. */
#include "base/memory.h"
#include "cli/command.h"
#include "ui/panel.h"

enum { LOG_LINES = 6, METER_COLUMNS = 24, TRIP_REFRESH_STEPS = 30, TAP_LIT_STEPS = 15 };
static const double POINTER_DEGREES = 36; /* from one side of the screen to the other */

typedef struct {
    Screen screen;
    Controls controls;
    int drift_lit, boost_lit; /* steps for which each tap still shows */
    Label log[LOG_LINES];     /* the newest first */
    int repeats;              /* of the newest line */
    int steps;
    TerminalStatus shown; /* refreshed slowly enough to be read */
} KeysScreen;

static Label describe(const Keymap *keymap, const Input *input)
{
    static const char *const strokes[] = {"typed", "press", "repeat", "release"};
    static const char *const buttons[] = {"left button", "middle button", "right button",
                                          "buttons"};
    if (input->kind == INPUT_POINTER && input->pointer.wheel != 0)
        return (Label){"mouse     wheel"};
    if (input->kind == INPUT_POINTER && !input->pointer.pressed && !input->pointer.released)
        return (Label){"mouse     move"};
    if (input->kind == INPUT_POINTER)
        return label_format("mouse     %-8s%s", input->pointer.pressed ? "press" : "release",
                            buttons[input->pointer.button]);
    if (input->kind != INPUT_KEY)
        return label_format("focus     %s", input->kind == INPUT_FOCUS_IN ? "gained" : "lost");
    const Action action = bindings_action(keymap, input->key);
    return label_format(
        "%-9s %-8s%s", keyname_of(input->key.code | (input->key.ctrl ? CHORD_CTRL : 0)).text,
        strokes[input->key.stroke], action != ACTION_NONE ? bindings_at(action)->does : "-");
}

static void see_input(Screen *screen, App *app, const Input *input)
{
    KeysScreen *const self = (KeysScreen *)screen;
    const Label line = describe(&app->player.pad.settings.keymap, input);
    self->repeats = strcmp(line.text, self->log[0].text) == 0 ? self->repeats + 1 : 1;
    if (self->repeats == 1)
        memmove(self->log + 1, self->log, (LOG_LINES - 1) * sizeof line);
    self->log[0] = line;
}

static void step(Screen *screen, App *app)
{
    KeysScreen *const self = (KeysScreen *)screen;
    const double across = (app->player.pad.column + 0.5) / greater_int(app->window.width, 1) - 0.5;
    self->controls =
        pad_step(&app->player.pad, (Situation){.speed = 1}, across * POINTER_DEGREES, app->now);
    self->drift_lit = self->controls.drift ? TAP_LIT_STEPS : greater_int(0, self->drift_lit - 1);
    self->boost_lit = self->controls.boost ? TAP_LIT_STEPS : greater_int(0, self->boost_lit - 1);
    if (self->steps++ % TRIP_REFRESH_STEPS == 0 || !self->shown.answers)
        self->shown = app->status;
}

static void act(Screen *screen, App *app, Action action)
{
    (void)screen;
    if (action == ACTION_QUIT || action == ACTION_PAUSE)
        app_pop(app);
}

static void add_method(Panel *panel, const App *app)
{
    static const char *const methods[] = {[PROTOCOL_PLAIN] = "hold timers",
                                          [PROTOCOL_KITTY] = "key releases (kitty)",
                                          [PROTOCOL_WIN32] = "key releases (win32)"};
    const Cadence *const cadence = &app->player.pad.timers.cadence;
    panel_add(panel, ROW_TEXT,
              label_format("Input    %s%s", methods[app->status.protocol],
                           app->player.pad.pointing ? ", mouse" : ""))
        ->ink = INK_ACCENT;
    if (app->status.protocol != PROTOCOL_PLAIN)
        return;
    panel_add(panel, ROW_TEXT,
              label_format("Repeat   delay %d ms, every %d ms", round_int(cadence->delay * 1000),
                           round_int(cadence->interval * 1000)));
    if (cadence->delay_fixed && cadence->interval_fixed)
        panel_add(panel, ROW_DIM, (Label){"         from the settings"});
    else
        panel_add(panel, ROW_DIM,
                  cadence->learnt ? label_format("         learnt; jitter %d ms",
                                                 round_int(cadence->jitter * 1000))
                                  : (Label){"         assumed; hold a key"});
}

static void add_link(Panel *panel, const TerminalStatus *status)
{
    panel_add(panel, ROW_TEXT,
              status->answers
                  ? label_format("Link     round trip %.1f ms", status->round_trip * 1000)
                  : (Label){"Link     no answer to queries"});
    if (status->budgeted)
        panel_add(panel, ROW_DIM, label_format("         budget %.0f kbit/s", status->rate / 125));
}

static void add_meter(Panel *panel, Look look, const char *name, int level)
{
    panel_add(panel, ROW_TEXT,
              label_format("%-9s%s", name,
                           label_meter(look, level / (double)CONTROLS_FULL, METER_COLUMNS).text))
        ->ink = level > 0 ? INK_GOOD : INK_DIM;
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    const Hint hints[] = {
        HINT(app, ACTION_QUIT, "quit"), {app->player.keys.drive.text, "try them"}, {NULL, NULL}};
    const KeysScreen *const self = (const KeysScreen *)screen;
    const bool roomy = canvas->height >= 22;
    Panel panel = {.title = {"Keys"}, .hints = hints};
    add_method(&panel, app);
    add_link(&panel, &self->shown);
    if (roomy)
        panel_add(&panel, ROW_TEXT, (Label){""});
    add_meter(&panel, canvas->look, pad_latched(&app->player.pad) ? "Latched" : "Throttle",
              self->controls.throttle);
    add_meter(&panel, canvas->look, "Brake", self->controls.brake);
    add_meter(&panel, canvas->look, "Left", -self->controls.steer);
    add_meter(&panel, canvas->look, "Right", self->controls.steer);
    if (roomy) {
        add_meter(&panel, canvas->look, "Drift", self->drift_lit * CONTROLS_FULL / TAP_LIT_STEPS);
        add_meter(&panel, canvas->look, "Boost", self->boost_lit * CONTROLS_FULL / TAP_LIT_STEPS);
        panel_add(&panel, ROW_TEXT, (Label){""});
    }
    for (int i = 0; i < LOG_LINES; i++) {
        const Label count =
            i == 0 && self->repeats > 1 ? label_format(" x%d", self->repeats) : (Label){""};
        panel_add(
            &panel, i == 0 ? ROW_TEXT : ROW_DIM,
            label_fit(canvas->look, label_format("%s%s", self->log[i].text, count.text).text, 36));
    }
    panel_draw(&panel, canvas, canvas_whole(canvas));
}

static Screen *keys_screen(void)
{
    KeysScreen *const self = NEW(KeysScreen, 1);
    self->screen = (Screen){.act = act,
                            .see_input = see_input,
                            .step = step,
                            .draw = draw,
                            .steps_per_second = SPORT_STEPS_PER_SECOND,
                            .takes_pad = true};
    return &self->screen;
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)arguments;
    (void)operand;
    (void)error;
    app_push(app, keys_screen());
    return true;
}

static void open_keys(App *app, const Arguments *arguments)
{
    (void)arguments;
    app_push(app, keys_screen());
}

const Command keys_command = {
    .name = "keys",
    .groups = GROUP_SCREEN,
    .run = run,
    .summary = "Show what the terminal sends, and what is made of it",
    .label = "Test the keys",
    .about = "What your terminal sends",
    .open = open_keys,
};
