#include "modes/online/alerts.h"

#include "modes/online/chat_screen.h"

static const double BELL_GAP = 2; /* seconds, so that a crowd rings it once */
enum { LAST_SECONDS = 5 };

static void ring(Online *online, App *app)
{
    if (online->rang_at > 0 && app->now - online->rang_at < BELL_GAP)
        return;
    online->rang_at = app->now;
    app_bell(app);
}

static bool is_in_lobby(const Online *online, const App *app)
{
    return online_showing(online, app) == online->lobby;
}

/* A small window has one row of the log in the lobby. The prompt for chat always has the log. */
static bool misses_line(const Online *online, const App *app, const LogLine *line)
{
    const Canvas size = app_canvas_size(app);
    if (app_top(app) == online->lobby && !online->in_garage && !online_is_roomy(&size))
        return canvas_text_width(app->look, line->text) > size.width - 2;
    return app_top(app) != online->chat && !online_has_log(online, app_top(app), &size);
}

/* Only practice needs it: any other screen that has chat names the key in its hints. */
static Label how_to_answer(const Online *online, const App *app, const LogLine *line)
{
    if (app_top(app) != online->practice || line->kind != LOG_OTHERS)
        return (Label){""};
    const char *const key = chat_screen_driver_hint(online, app).key;
    return key != NULL ? label_format(" (%s to answer)", key)
                       : label_format(" (%s for the lobby, to answer)",
                                      app->player.keys.first[ACTION_QUIT].text);
}

void alerts_take_chat(Online *online, App *app)
{
    const ChatLine *const chat = &online->client.chat;
    const LogLine line = chat_log_line(chat, online_me(online)->name);
    chat_log_add(&online->log, line.kind, line.text);
    if (client_is_racing(&online->client))
        return;
    if (chat->kind == CHAT_ARRIVED) {
        ring(online, app);
        if (!is_in_lobby(online, app) || online->in_garage)
            app_say(app, line.text);
    } else if (chat->kind == CHAT_SAID && chat_log_shows(&online->log, line.kind) &&
               misses_line(online, app, &line)) {
        Error message;
        error_set(&message, "%s%s", line.text, how_to_answer(online, app, &line).text);
        app_say(app, message.text);
    }
}

void alerts_take_room(Online *online, App *app)
{
    const RoomView *const room = &online->client.room;
    const RoomPlayer *const me = online_me(online);
    const bool begins = online->starts_in == 0 && room->starts_in > 0;
    const bool ticks = online->starts_in != room->starts_in;
    const bool taking_part = me->ready || me->practising;
    const int notice = me->practising ? ROOM_WARNING_SECONDS : LAST_SECONDS;
    const bool soon = room->starts_in > 0 && room->starts_in <= notice && taking_part;
    online->starts_in = room->starts_in;
    if ((begins && !me->ready) || (soon && (begins || !online->warned) && room->count > 1))
        ring(online, app);
    if (room->starts_in > 0)
        online->warned = soon;
    if (is_in_lobby(online, app) || online->race != NULL || !(begins || (soon && ticks)))
        return;
    app_say(app,
            label_format(taking_part ? "Your race starts in %d s"
                                     : "A race starts in %d s; be ready in the lobby to take part",
                         room->starts_in)
                .text);
}

void alerts_take_grid(Online *online, App *app)
{
    const Client *const client = &online->client;
    if (client->lineup.yours == NO_CAR)
        return;
    if (!online->warned && client->room.count > 1)
        ring(online, app);
    online->warned = false;
    app->message_until = 0;
}
