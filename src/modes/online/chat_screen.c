#include "modes/online/chat_screen.h"

#include "app/text_field.h"
#include "base/memory.h"
#include "base/text.h"

enum { HINTS_COLUMNS = 22, WIDE_COLUMNS = 60 };

typedef struct {
    Screen screen;
    Online *online;
} ChatScreen;

static void capture(Screen *screen, App *app, Key key)
{
    Online *const online = ((ChatScreen *)screen)->online;
    if (key.code != KEYCODE_ENTER && key.code != KEYCODE_ESCAPE) {
        text_field_take_key(online->draft, sizeof online->draft, key);
        return;
    }
    if (key.code == KEYCODE_ENTER && *text_skip_blanks(online->draft) != '\0')
        client_say(&online->client, online->draft);
    online->draft[0] = '\0';
    app_pop(app);
}

/* A small window has little of the log on its other screens, so here it has all that fits. A roomy
 * one gets it here only over a screen that has none. */
static void draw_log(const Online *online, const App *app, Canvas *canvas)
{
    const ChatLog *const log = &online->log;
    const bool roomy = online_is_roomy(canvas);
    const int rows = lesser_int(chat_log_rows(log, canvas->look, canvas->width),
                                roomy ? canvas->height / 4 : canvas->height - 3);
    if (!roomy || !online_has_log(online, online_showing(online, app), canvas))
        chat_log_draw(log, canvas, (Rect){0, canvas->height - 1 - rows, canvas->width, rows});
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    static const Hint hints[] = {{"Enter", "send"}, {"Esc", "back"}, {NULL, NULL}};
    static const char prompt[] = "Say: ";
    const ChatScreen *const self = (const ChatScreen *)screen;
    const int columns = canvas->width - (canvas->width >= WIDE_COLUMNS ? HINTS_COLUMNS : 0);
    const char *const shown =
        text_field_tail(self->online->draft, canvas->look, columns - (int)sizeof prompt - 2);
    draw_log(self->online, app, canvas);
    Bar keys = {0};
    bar_add_hints(&keys, hints, 0);
    bar_draw_bottom(&keys, canvas);
    const Pen pen = {INK_ACCENT, INK_PANEL, STYLE_REVERSE};
    canvas_fill(canvas, (Rect){0, canvas->height - 1, columns, 1}, pen);
    canvas_text(canvas, 1, canvas->height - 1, columns - 1,
                label_format("%s%s_", prompt, shown).text, pen);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    ((ChatScreen *)screen)->online->chat = NULL;
}

void chat_screen_open(Online *online, App *app)
{
    ChatScreen *const self = NEW(ChatScreen, 1);
    self->screen = (Screen){.capture = capture, .draw = draw, .release = release, .overlay = true};
    self->online = online;
    online->chat = &self->screen;
    app->message_until = 0;
    app_push(app, &self->screen);
}

static void turn_mute(Online *online, App *app)
{
    const Canvas size = app_canvas_size(app);
    online->log.muted = !online->log.muted;
    const Label news = online->log.muted ? label_format("Chat is muted; %s brings it back",
                                                        app->player.keys.first[ACTION_MUTE].text)
                                         : (Label){"Chat is on again"};
    chat_log_add(&online->log, LOG_NEWS, news.text);
    if (!online_has_log(online, app_top(app), &size))
        app_say(app, news.text);
}

static bool has_chat(const Online *online)
{
    return online->client.in_room && !online->client.room.no_chat;
}

Action chat_screen_take_key(Online *online, App *app, Key key)
{
    const Action action = bindings_chat_action(&app->player.pad.settings.keymap, key);
    if (!bindings_fires(key, action))
        return ACTION_NONE;
    if (action != ACTION_CHAT && action != ACTION_MUTE)
        return action;
    if (has_chat(online) && action == ACTION_CHAT)
        chat_screen_open(online, app);
    else if (has_chat(online))
        turn_mute(online, app);
    else if (online->client.in_room)
        app_say(app, "The host has turned chat off");
    return ACTION_NONE;
}

/* Chat may share its key with these, since no menu uses them. */
static bool drives(Action action)
{
    return bindings_is_stunt(action) || action == ACTION_COAST || action == ACTION_RESCUE;
}

bool chat_screen_take_driver_key(Online *online, App *app, Key key)
{
    const Keymap *const keymap = &app->player.pad.settings.keymap;
    if (bindings_chat_action(keymap, key) != ACTION_CHAT ||
        drives(bindings_pad_action(keymap, key)))
        return false;
    (void)chat_screen_take_key(online, app, key);
    return true;
}

Hint chat_screen_driver_hint(const Online *online, const App *app)
{
    const Keymap *const keymap = &app->player.pad.settings.keymap;
    const Chord chord = bindings_keys(keymap, ACTION_CHAT)->chords[0];
    return chord == 0 || drives(bindings_owner(keymap, chord, ACTION_THROTTLE))
               ? (Hint){NULL, NULL}
               : chat_screen_hint(online, app);
}

Hint chat_screen_hint(const Online *online, const App *app)
{
    return has_chat(online) ? HINT(app, ACTION_CHAT, "chat") : (Hint){NULL, NULL};
}

Hint chat_screen_mute_hint(const Online *online, const App *app)
{
    return has_chat(online) ? HINT(app, ACTION_MUTE, online->log.muted ? "unmute" : "mute")
                            : (Hint){NULL, NULL};
}
