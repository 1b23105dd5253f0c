#include "app/app.h"

#include <stdlib.h>

#include "base/memory.h"
#include "store/guests.h"
#include "ui/label.h"

/* A key that comes again sooner than this was sent with the last, and is no repeat of it. */
static const double HELD_GAP_MIN = 0.002;
static const double MESSAGE_SECONDS = 5;
enum { MESSAGE_ROWS_MAX = 5, COVERED_STEPS_PER_SECOND = 8 };

struct Memo {
    Memo *next;
    const void *key;
    void *contents;
};

void app_start(App *app, const Settings *settings, Store *store)
{
    *app = (App){.settings = *settings, .store = store, .player = player_start(settings->pad)};
}

void *app_memo(App *app, const void *key, size_t size)
{
    for (const Memo *memo = app->memos; memo != NULL; memo = memo->next)
        if (memo->key == key)
            return memo->contents;
    app->memos = memory_copy(&(Memo){app->memos, key, memory_new(1, size)}, sizeof(Memo));
    return app->memos->contents;
}

void app_configure(App *app)
{
    player_configure(&app->player, app->settings.pad);
    if (app->pair != NULL)
        pair_configure(app->pair, app->settings.pad);
}

static void rest_pads(App *app)
{
    pad_rest(&app->player.pad);
    if (app->pair != NULL)
        pair_rest(app->pair);
}

void app_let_go(App *app)
{
    pad_release(&app->player.pad);
    if (app->pair != NULL)
        pair_release(app->pair);
}

void app_turn_setting(App *app, SettingId id, int step)
{
    settings_turn(&app->settings, id, step);
    app_configure(app);
    settings_save(&app->settings, app->store, id);
}

void app_set_keymap(App *app, Keymap keymap)
{
    const Keymap before = app->settings.pad.keymap;
    app->settings.pad.keymap = keymap;
    app_configure(app);
    settings_save_keys(&app->settings, app->store, &before);
}

void app_say(App *app, const char *message)
{
    app->message = guests_censor(app->store, message);
    app->message_until = app->now + MESSAGE_SECONDS;
}

void app_pop_all(App *app)
{
    while (app->depth > 0)
        app_pop(app);
}

void app_finish(App *app)
{
    buffer_free(&app->held.reports);
    app_pop_all(app);
    if (app->chore != NULL)
        app->chore->finish(app->chore, app);
    app->chore = NULL;
    while (app->memos != NULL) {
        Memo *const memo = app->memos;
        app->memos = memo->next;
        free(memo->contents);
        free(memo);
    }
}

void app_note_failure(App *app, const Error *error)
{
    if (app->failed && strcmp(app->failure.text, error->text) != 0)
        store_report(app->store, "%s", app->failure.text);
    app->failure = *error;
    app->failed = true;
}

void app_fail(App *app, const Error *error)
{
    app_note_failure(app, error);
    app_pop_all(app);
}

void app_push(App *app, Screen *screen)
{
    if (app->depth == APP_SCREENS_MAX)
        app_pop(app);
    if (app->depth > 0)
        app_top(app)->was_latched = app->player.pad.timers.latched && app_top(app)->pauses;
    app->screens[app->depth++] = screen;
    rest_pads(app);
    if (!screen->overlay)
        key_advice_new_race(&app->player.advice);
    if (screen->open != NULL)
        screen->open(screen, app);
    if (screen->uncover != NULL)
        screen->uncover(screen, app);
}

void app_push_or_say(App *app, Screen *screen, const Error *error)
{
    if (screen != NULL)
        app_push(app, screen);
    else
        app_say(app, error->text);
}

void app_pop(App *app)
{
    Screen *const screen = app->screens[--app->depth];
    if (screen->release != NULL)
        screen->release(screen, app);
    free(screen);
    rest_pads(app);
    /* A key that is held through a pause does not repeat after it. */
    app->player.pad.timers.latched = app->depth > 0 && app_top(app)->was_latched;
    if (app->depth > 0 && app_top(app)->uncover != NULL)
        app_top(app)->uncover(app_top(app), app);
}

void app_leave(App *app)
{
    do
        app_pop(app);
    while (app->depth > 0 && !app_top(app)->is_menu);
}

const Screen *app_menu(const App *app)
{
    for (int i = app->depth - 1; i >= 0; i--)
        if (app->screens[i]->is_menu)
            return app->screens[i];
    return NULL;
}

Screen *app_top(const App *app)
{
    return app->depth > 0 ? app->screens[app->depth - 1] : NULL;
}

static void send_action(App *app, Action action)
{
    Screen *const screen = app_top(app);
    if (screen == NULL || action == ACTION_NONE)
        return;
    if (screen->choose != NULL)
        screen->choose(screen, app, bindings_at(action)->menu);
    else if (screen->act != NULL)
        screen->act(screen, app, action);
}

void app_pass_down(App *app, Action action)
{
    app_pop(app);
    send_action(app, action);
}

void app_interrupt(App *app)
{
    if (app->depth > 0 && app_top(app)->pauses)
        send_action(app, ACTION_PAUSE);
}

static bool is_repeat(App *app, Key key)
{
    const double gap = app->now - app->last_key_at;
    const bool in_rhythm = app->last_key.stroke == STROKE_REPEAT
                               ? gap < CADENCE_STALL_MAX
                               : gap > HELD_GAP_MIN && gap < CADENCE_TAP_GAP_MIN;
    /* kitty can report the first press after a refocus as a repeat. */
    const bool repeat = key.stroke == STROKE_TYPED ? key.code == app->last_key.code && in_rhythm
                                                   : key.stroke == STROKE_REPEAT && !app->refocused;
    app->refocused = false;
    app->last_key = (Key){.code = key.code, .stroke = repeat ? STROKE_REPEAT : STROKE_PRESS};
    app->last_key_at = app->now;
    return repeat;
}

static void advise(App *app, Key key, Action action, bool repeat)
{
    const Pad *const pad = &app->player.pad;
    /* With no need of a throttle key, drift or boost can be the first key that is pressed. */
    if (bindings_is_stunt(action) && (pad->pointing || pad->settings.auto_throttle))
        return;
    const Advice advice =
        key_advice_take(&app->player.advice, key, action, repeat,
                        cadence_first_wait(&app->player.pad.timers.cadence), app->now);
    const bool esc_pauses = bindings_action(&app->player.pad.settings.keymap,
                                            (Key){.code = KEYCODE_ESCAPE}) == ACTION_PAUSE;
    if (advice == ADVICE_UNKNOWN_LETTERS)
        app_say(app,
                label_format("Keys not driving? Try the arrows, or %s, Settings, Driving keys.",
                             esc_pauses ? "Esc" : app->player.keys.first[ACTION_PAUSE].text)
                    .text);
    else if (advice == ADVICE_NO_REPEATS)
        app_say(app, "Held letters do not seem to repeat here, so they act as taps. The arrow keys "
                     "repeat: drive with those.");
}

/* The player may have given the key to something that a race needs. */
static bool returns_to_menu(const App *app, Key key, Action action)
{
    const Screen *const menu = app_menu(app);
    return menu != NULL && menu->return_key != 0 && app_top(app)->takes_pad &&
           key.stroke != STROKE_REPEAT &&
           (key.code == menu->return_key || key.base == menu->return_key) &&
           (action == ACTION_NONE || action == ACTION_TUNING);
}

static void take_key(App *app, Key key)
{
    Screen *const screen = app_top(app);
    /* Keys with releases are followed on every screen, so one held through a pause stays held. */
    if (screen->takes_pad || key.stroke != STROKE_TYPED)
        pad_key(&app->player.pad, key, app->now);
    if (app->pair != NULL)
        pair_key(app->pair, key, screen->takes_pad, app->now);
    if (key.stroke == STROKE_RELEASE)
        return;
    const Keymap *const keymap = app->pair != NULL && screen->takes_pad
                                     ? pair_keymap(app->pair)
                                     : &app->player.pad.settings.keymap;
    const Action action =
        screen->takes_pad ? bindings_action(keymap, key) : bindings_action_or_default(keymap, key);
    const bool repeat = is_repeat(app, key);
    /* A screen that does not move is redrawn only at a key, so its message cannot time out, and the
     * next key clears it. */
    if (!app_is_moving(app) && !repeat)
        app->message_until = 0;
    if (key.stroke == STROKE_TYPED && screen->takes_pad && screen->help != NULL &&
        screen->help->steers == STEERS_CAR)
        advise(app, key, action, repeat);
    key.stroke = repeat ? STROKE_REPEAT : STROKE_PRESS;
    if (returns_to_menu(app, key, action))
        app_leave(app);
    else if (screen->capture != NULL)
        screen->capture(screen, app, key);
    else if (bindings_fires(key, action))
        send_action(app, action);
}

void app_input(App *app, const Input *input)
{
    Screen *const screen = app_top(app);
    if (screen == NULL)
        return;
    if (input->kind == INPUT_KEY || (input->kind == INPUT_POINTER && input->pointer.pressed))
        app->touched_at = app->now;
    const bool takes_pad = screen->takes_pad; /* a click may close the screen */
    if (input->kind == INPUT_POINTER && app->pair != NULL)
        pair_pointer(app->pair, input->pointer, screen->takes_pad);
    if (screen->see_input != NULL && !(input->kind == INPUT_POINTER && app->too_small))
        screen->see_input(screen, app, input);
    if (input->kind == INPUT_KEY) {
        take_key(app, input->key);
    } else if (input->kind == INPUT_POINTER && (takes_pad || !input->pointer.pressed)) {
        pad_pointer(&app->player.pad, input->pointer);
    } else if (input->kind == INPUT_FOCUS_OUT) {
        app_let_go(app);
        app_interrupt(app);
    } else if (input->kind == INPUT_FOCUS_IN) {
        app->refocused = true;
    }
}

void app_resize(App *app, int columns, int rows, Look look)
{
    app->window = app->player.viewport = (Rect){0, 0, columns, rows};
    app->look = look;
    app->too_small = columns < CANVAS_COLUMNS_MIN || rows < CANVAS_ROWS_MIN;
    if (app->too_small)
        rest_pads(app);
}

static int base_index(const App *app)
{
    int base = app->depth - 1;
    while (base > 0 && app->screens[base]->overlay)
        base--;
    return base;
}

static Screen *running(const App *app)
{
    int index = app->depth - 1;
    while (index > 0 && app->screens[index]->below_runs)
        index--;
    return index >= 0 && !app->too_small && app->screens[index]->step != NULL ? app->screens[index]
                                                                              : NULL;
}

/* The screen under the overlays, if nothing runs and it asks to be stepped even so. */
static Screen *covered(const App *app)
{
    if (app->depth == 0 || app->too_small || running(app) != NULL)
        return NULL;
    Screen *const base = app->screens[base_index(app)];
    return base != app_top(app) && base->step_covered != NULL ? base : NULL;
}

int app_steps_per_second(const App *app)
{
    if (covered(app) != NULL)
        return COVERED_STEPS_PER_SECOND;
    return running(app) != NULL ? running(app)->steps_per_second : 0;
}

bool app_is_moving(const App *app)
{
    const Screen *const stepped = running(app) != NULL ? running(app) : covered(app);
    return (app_steps_per_second(app) > 0 && !stepped->idles) ||
           (app->feed != NULL && app->feed->streaming);
}

bool app_is_live(const App *app)
{
    return app->depth > 0 && app->screens[base_index(app)]->live;
}

void app_step(App *app)
{
    Screen *const screen = running(app);
    if (screen != NULL)
        screen->step(screen, app);
    else if (covered(app) != NULL)
        covered(app)->step_covered(covered(app), app);
}

static void update_screen(App *app, Screen *screen)
{
    if (screen->update != NULL)
        screen->update(screen, app);
}

bool app_update(App *app)
{
    record_saver_poll(&app->saver, app->store);
    const bool tended = app->chore != NULL && app->chore->tend(app->chore, app);
    if (app->depth == 0 || app->too_small)
        return false;
    const int base = base_index(app);
    update_screen(app, app->screens[base]);
    if (base < app->depth - 1)
        update_screen(app, app_top(app));

    store_merge_reports(app->store, &app->held);
    const char *const report =
        app->now >= app->message_until ? store_next_report(app->store, &app->reports_shown) : NULL;
    if (report != NULL)
        app_say(app, report);
    return tended || report != NULL;
}

static void draw_too_small(Canvas *canvas)
{
    const Label lines[] = {{"Paused"},
                           label_format("Need %dx%d", CANVAS_COLUMNS_MIN, CANVAS_ROWS_MIN),
                           label_format("Have %dx%d", canvas->width, canvas->height)};
    const int top = canvas->height > 1 ? (canvas->height - COUNT_OF(lines)) / 2 : -1;
    for (int i = 0; i < COUNT_OF(lines); i++)
        canvas_text_centred(canvas, (Rect){0, top + i, canvas->width, 1}, lines[i].text,
                            (Pen){INK_TEXT, INK_PANEL, 0});
}

static void draw_message(const App *app, Canvas *canvas)
{
    const char *text = app->now < app->message_until ? app->message.text : "";
    const Pen pen = {INK_TEXT, INK_PANEL, STYLE_REVERSE};
    for (int row = 1; row <= MESSAGE_ROWS_MAX && *text != '\0'; row++) {
        const Label line = label_wrap(canvas->look, &text, canvas->width - 2);
        canvas_fill(canvas, (Rect){0, row, canvas->width, 1}, pen);
        canvas_text(canvas, 1, row, canvas->width - 2, line.text, pen);
    }
}

void app_draw(const App *app, Canvas *canvas)
{
    if (app->too_small) {
        draw_too_small(canvas);
        return;
    }
    const int base = base_index(app);
    app->screens[base]->draw(app->screens[base], app, canvas);
    if (base < app->depth - 1)
        app_top(app)->draw(app_top(app), app, canvas);
    draw_message(app, canvas);
}
