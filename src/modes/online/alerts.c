#include "modes/online/alerts.h"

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
    return app_top(app) == online->lobby || (app_top(app) == online->chat && online->race == NULL);
}

/* A small window has one row of the log in the lobby, and none at the results. */
static bool misses_line(const Online *online, const App *app, const LogLine *line)
{
    const Canvas size = app_canvas_size(app);
    if (online_is_roomy(&size))
        return false;
    if (app_top(app) == online->lobby)
        return canvas_text_width(app->look, line->text) > size.width - 2;
    return app_top(app) == online->race && !client_is_racing(&online->client);
}

void alerts_take_chat(Online *online, App *app)
{
    const ChatLine *const chat = &online->client.chat;
    const LogLine line = chat_log_line(chat, online_me(online)->name);
    chat_log_add(&online->log, line.kind, line.text);
    if (chat->kind == CHAT_ARRIVED && !client_is_racing(&online->client)) {
        ring(online, app);
        if (!is_in_lobby(online, app))
            app_say(app, line.text);
    } else if (chat->kind == CHAT_SAID && !online->log.muted && misses_line(online, app, &line)) {
        app_say(app, line.text);
    }
}

void alerts_take_room(Online *online, App *app)
{
    const RoomView *const room = &online->client.room;
    const RoomPlayer *const me = online_me(online);
    const bool begins = online->starts_in == 0 && room->starts_in > 0;
    const bool ticks = online->starts_in != room->starts_in;
    const bool taking_part = me->ready || me->practising;
    const bool soon = room->starts_in > 0 && room->starts_in <= LAST_SECONDS && taking_part;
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
