#include "modes/online/chat_screen.h"

#include "app/text_field.h"
#include "base/memory.h"
#include "base/text.h"

enum { HINTS_COLUMNS = 22, WIDE_COLUMNS = 60 };

typedef struct {
    Screen screen;
    Online *online;
    char text[CHAT_TEXT_SIZE];
} ChatScreen;

static void capture(Screen *screen, App *app, Key key)
{
    ChatScreen *const self = (ChatScreen *)screen;
    if (key.code == KEYCODE_ENTER && *text_skip_blanks(self->text) != '\0')
        client_say(&self->online->client, self->text);
    if (key.code == KEYCODE_ENTER || key.code == KEYCODE_ESCAPE)
        app_pop(app);
    else
        text_field_take_key(self->text, sizeof self->text, key);
}

/* A small window has little of the log on its other screens, so here it has all that fits. */
static void draw_log(const ChatScreen *self, Canvas *canvas)
{
    const ChatLog *const log = &self->online->log;
    const int rows =
        lesser_int(chat_log_rows(log, canvas->look, canvas->width), canvas->height - 3);
    if (!online_is_roomy(canvas))
        chat_log_draw(log, canvas, (Rect){0, canvas->height - 1 - rows, canvas->width, rows});
}

static void draw(const Screen *screen, const App *app, Canvas *canvas)
{
    (void)app;
    static const Hint hints[] = {{"Enter", "send"}, {"Esc", "back"}, {NULL, NULL}};
    static const char prompt[] = "Say: ";
    const ChatScreen *const self = (const ChatScreen *)screen;
    const int columns = canvas->width - (canvas->width >= WIDE_COLUMNS ? HINTS_COLUMNS : 0);
    const char *const shown =
        text_field_tail(self->text, canvas->look, columns - (int)sizeof prompt - 2);
    draw_log(self, canvas);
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

static void start_typing(Online *online, App *app)
{
    ChatScreen *const self = NEW(ChatScreen, 1);
    self->screen = (Screen){.capture = capture, .draw = draw, .release = release, .overlay = true};
    self->online = online;
    online->chat = &self->screen;
    app_push(app, &self->screen);
}

static void turn_mute(Online *online, const App *app)
{
    online->log.muted = !online->log.muted;
    chat_log_add(&online->log, LOG_NEWS,
                 online->log.muted ? label_format("Chat is muted; %s brings it back",
                                                  app->player.keys.first[ACTION_MUTE].text)
                                         .text
                                   : "Chat is on again");
}

static bool has_chat(const Online *online)
{
    return online->client.in_room && !online->client.room.no_chat;
}

Action chat_screen_take_key(Online *online, App *app, Key key)
{
    const Action action = bindings_chat_action(&app->player.pad.settings.keymap, key);
    if (key.stroke == STROKE_REPEAT && !bindings_repeats(action))
        return ACTION_NONE;
    if (action != ACTION_CHAT && action != ACTION_MUTE)
        return action;
    if (has_chat(online) && action == ACTION_CHAT)
        start_typing(online, app);
    else if (has_chat(online))
        turn_mute(online, app);
    else if (online->client.in_room)
        app_say(app, "The host has turned chat off");
    return ACTION_NONE;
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
