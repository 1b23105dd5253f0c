#include "net/client.h"

#include <string.h>

#include "base/text.h"
#include "track/reverse.h"

enum { DRIVES_PER_STEP = 4 };

Hello client_hello(const char *name, const Digest *key, bool autopilot)
{
    Hello hello = {
        .version = MESSAGE_VERSION, .edition = message_edition(), .autopilot = autopilot};
    text_copy_printable(hello.name, sizeof hello.name, name);
    if (key != NULL)
        hello.key = *key;
    return hello;
}

void client_start(Client *client, int fd, Hello hello, double now)
{
    *client = (Client){.channel.fd = fd, .heard_at = now};
    Codec codec = channel_begin(&client->channel, MESSAGE_HELLO);
    (void)message_hello(&codec, &hello);
    channel_post(&client->channel);
}

static ClientNews lose(Client *client, const char *reason)
{
    error_set(&client->said, "%s", reason);
    client->lost = true;
    return CLIENT_LOST;
}

static ClientNews take_text(Client *client, Codec *body, ClientNews news)
{
    char text[MESSAGE_TEXT_SIZE];
    codec_text(body, text, sizeof text);
    error_set(&client->said, "%s", text);
    client->said.newer = client->moved;
    client->lost = client->dismissed = news == CLIENT_LOST;
    return news;
}

static void add_pong(Client *client, uint64_t number)
{
    Codec codec = channel_begin(&client->channel, MESSAGE_PONG);
    codec_fixed(&codec, &number, 8);
    channel_end(&client->channel);
}

static ClientNews take_ping(Client *client, Codec *body)
{
    uint64_t ping = 0;
    codec_fixed(body, &ping, 8);
    add_pong(client, ping);
    if (client->terminal_silent)
        add_pong(client, ~ping);
    channel_flush(&client->channel);
    return CLIENT_NOTHING;
}

static ClientNews take_room(Client *client, Codec *body)
{
    message_room(body, &client->room);
    /* An update about a room can arrive after the client has asked to leave it. */
    client->in_room = strcmp(client->room.name.text, client->wanted.text) == 0;
    return CLIENT_LOBBY;
}

static ClientNews take_next_track(Client *client, Codec *body)
{
    Source text;
    vote_code_text(body, &text);
    client->next_text.size = 0;
    if (text.size > 0)
        buffer_add(&client->next_text, text.bytes, text.size);
    return CLIENT_NOTHING;
}

static ClientNews take_host_track(Client *client, Codec *body)
{
    client->has_host_tracks = !host_tracks_take(&client->host_tracks, body);
    return client->has_host_tracks ? CLIENT_LOBBY : CLIENT_NOTHING;
}

static void forget_race(Client *client)
{
    line_free(&client->line);
    track_free(&client->track);
    client->line = (Line){0};
    client->track = (Track){0};
    client->has_race = client->has_results = false;
}

static ClientNews take_grid(Client *client, Codec *body)
{
    forget_race(client);
    message_lineup(body, &client->lineup);
    const Programme *const programme = &client->lineup.programme;
    Source text;
    Error error;
    vote_code_text(body, &text);
    if (body->in.failed || !vote_read_track(&client->track, programme->track, text, &error)) {
        body->in.failed = true;
        return CLIENT_NOTHING;
    }
    if (programme->rules.reverse)
        (void)reverse_track(&client->track, &error);
    race_start(&client->now.race, message_spec(&client->lineup, &client->track));
    snapshot_code(body, &client->now, true);
    if (client->lineup.yours != NO_CAR && !body->in.failed)
        line_build(&client->line, &client->track,
                   client->now.race.racers[client->lineup.yours].vehicle);
    client->drive = (Drive){0};
    client->asked_now = client->asked_before = (Controls){0};
    client->has_race = client->in_room;
    return client->has_race ? CLIENT_GRID : CLIENT_NOTHING;
}

static ClientNews take_state(Client *client, Codec *body)
{
    snapshot_code(body, &client->now, false);
    client->drives_sent = 0;
    client->asked_before = client->asked_now;
    client->asked_now = (Controls){0};
    return client->has_race ? CLIENT_STEP : CLIENT_NOTHING;
}

static ClientNews take_results(Client *client, Codec *body)
{
    client->ending = client->now;
    message_prizes(body, client->prizes);
    message_cup_table(body, &client->cup);
    snapshot_code(body, &client->ending, true);
    client->has_results = client->has_race;
    return client->has_race ? CLIENT_RESULTS : CLIENT_NOTHING;
}

static ClientNews take_message(Client *client, Message *message)
{
    Codec *const body = &message->body;
    /* clang-format off */
    switch (message->kind) {
    case MESSAGE_WELCOME: return CLIENT_WELCOME;
    case MESSAGE_GOODBYE: return take_text(client, body, CLIENT_LOST);
    case MESSAGE_NOTE:    return take_text(client, body, CLIENT_NOTE);
    case MESSAGE_REFUSAL: client->wanted = (RoomName){""};
                          return take_text(client, body, CLIENT_REFUSED);
    case MESSAGE_PING:    return take_ping(client, body);
    case MESSAGE_ROOMS:   message_rooms(body, &client->rooms);
                          return CLIENT_LOBBY;
    case MESSAGE_ROOM:    return take_room(client, body);
    case MESSAGE_GRID:    return take_grid(client, body);
    case MESSAGE_STATE:   return take_state(client, body);
    case MESSAGE_RESULTS: return take_results(client, body);
    case MESSAGE_HOST_TRACK: return take_host_track(client, body);
    case MESSAGE_NEXT_TRACK: return take_next_track(client, body);
    case MESSAGE_TRACK_REFUSAL: return take_text(client, body, CLIENT_TRACK_REFUSED);
    case MESSAGE_CHAT:    message_chat(body, &client->chat);
                          return client->in_room ? CLIENT_CHAT : CLIENT_NOTHING;
    case MESSAGE_GREETING: codec_text(body, client->greeting, sizeof client->greeting);
                          return CLIENT_NOTHING;
    case MESSAGE_MOVED:   client->moved = true;
                          return CLIENT_NOTHING;
    default:              board_news_take(&client->board_news, message);
                          return CLIENT_BOARD;
    }
    /* clang-format on */
}

ClientNews client_news(Client *client, double now)
{
    Channel *const channel = &client->channel;
    channel_flush(channel);
    while (!client->lost) {
        Message message = {0};
        const ChannelNews came = channel_take(channel, MESSAGE_TO_CLIENT_MAX, &message);
        if (came != CHANNEL_NOTHING) {
            const ClientNews news = take_message(client, &message);
            client->heard_at = now;
            if (!codec_done(&message.body))
                return lose(client, "the server sent something that is not hairpin's protocol");
            if (news != CLIENT_NOTHING)
                return news;
        } else if (!channel_receive(channel)) {
            if (channel->ended)
                return lose(client, "the server has gone: it closed the connection without a word");
            if (now - client->heard_at > CLIENT_PATIENCE_SECONDS)
                return lose(client, "the server has stopped answering");
            return CLIENT_NOTHING;
        }
    }
    return CLIENT_LOST;
}

void client_enter(Client *client, RoomName name)
{
    client->wanted = name;
    client->in_room = client->has_race = client->has_results = false;
    channel_send_text(&client->channel, MESSAGE_ENTER, name.text);
    channel_flush(&client->channel);
}

void client_wish(Client *client, Wishes wishes)
{
    Codec codec = channel_begin(&client->channel, MESSAGE_WISHES);
    message_wishes(&codec, &wishes);
    channel_post(&client->channel);
}

void client_ready(Client *client, bool ready)
{
    Codec codec = channel_begin(&client->channel, MESSAGE_READY);
    codec_flag(&codec, &ready);
    channel_post(&client->channel);
}

void client_send_track(Client *client, Source text)
{
    Codec codec = channel_begin(&client->channel, MESSAGE_OWN_TRACK);
    vote_code_text(&codec, &text);
    channel_post(&client->channel);
}

void client_say(Client *client, const char *text)
{
    char fitted[CHAT_TEXT_SIZE];
    text_copy_printable(fitted, sizeof fitted, text);
    channel_send_text(&client->channel, MESSAGE_SAY, fitted);
    channel_flush(&client->channel);
}

void client_drive(Client *client, Controls controls, bool away)
{
    const Drive *const last = &client->drive;
    const Controls sent = controls_with_taps(client->asked_now, client->asked_before);
    client->asked_now = controls_with_taps(controls, client->asked_now);
    controls.drift = controls.drift && !sent.drift;
    controls.boost = controls.boost && !sent.boost;
    controls.item = controls.item && !sent.item;
    const bool same =
        away == last->away && memcmp(&controls, &last->controls, sizeof controls) == 0;
    if (!controls.drift && !controls.boost && !controls.item &&
        (same || (client->drives_sent >= DRIVES_PER_STEP && !controls.rescue)))
        return;
    client->drive = (Drive){(last->serial + 1) % MESSAGE_SERIALS, controls, away};
    client->drives_sent++;
    Codec codec = channel_begin(&client->channel, MESSAGE_DRIVE);
    message_drive(&codec, &client->drive);
    channel_post(&client->channel);
}

bool client_is_racing(const Client *client)
{
    return client->has_race && !client->has_results && client->lineup.yours != NO_CAR &&
           race_still_racing(&client->now.race.racers[client->lineup.yours]);
}

void client_close(Client *client)
{
    channel_close(&client->channel);
    forget_race(client);
    buffer_free(&client->next_text);
    host_tracks_free(&client->host_tracks);
    board_news_free(&client->board_news);
}
