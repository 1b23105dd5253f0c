#include "server/rooms.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "track/daily.h"

static const double LIST_EVERY = 0.5;

void rooms_open(Rooms *rooms, const HostSettings *settings, Leaderboards *leaderboards,
                Store *store)
{
    *rooms = (Rooms){.venue = {.leaderboards = leaderboards, .no_chat = settings->no_chat},
                     .list_revision = 1,
                     .rng = {clock_seed()}};
    if (settings->tracks.text[0] != '\0')
        host_tracks_load(&rooms->venue.tracks, settings->tracks.text, store);
}

void rooms_forbid_chat(Rooms *rooms, bool no_chat)
{
    rooms->venue.no_chat = no_chat;
    for (int i = 0; i < rooms->count; i++)
        rooms->items[i]->revision++;
}

/* Finds or opens a room. If the server is full, a room that everyone has left is closed to make
 * space. */
static Room *find_room(Rooms *rooms, RoomName name)
{
    Room *room = NULL;
    for (int i = 0; i < rooms->count; i++) {
        if (strcmp(rooms->items[i]->name.text, name.text) == 0)
            return rooms->items[i];
        if (rooms->items[i]->players == 0 && loader_is_idle(&rooms->items[i]->loader))
            room = rooms->items[i];
    }
    if (rooms->count < ROOMS_MAX)
        room = rooms->items[rooms->count++] = NEW(Room, 1);
    if (room != NULL) {
        room_close(room);
        room_open(room, name, &rooms->venue, rng_next(&rooms->rng));
    }
    return room;
}

static bool enter(Rooms *rooms, Peer *peer, const char *text, Error *refusal)
{
    RoomName name;
    if (!message_room_name(&name, text, refusal))
        return false;
    Room *const room = find_room(rooms, name);
    if (room == NULL)
        return FAIL(refusal, "the server has its limit of %d rooms; join one of them", ROOMS_MAX);
    peer->member = room_enter(room, &peer->visitor);
    if (peer->member == NULL)
        return FAIL(refusal, "room %s is full, with %d players", name.text, ROOM_PLAYERS_MAX);
    peer->room = room;
    peer->told.chat = room->chat.count;
    return true;
}

static bool take_enter(Rooms *rooms, Peer *peer, Message *message, Error *error)
{
    RoomName name;
    Error refusal;
    codec_text(&message->body, name.text, sizeof name.text);
    if (!channel_is_sound(message, error))
        return false;
    peer_leave_room(peer);
    if (!enter(rooms, peer, name.text, &refusal))
        channel_send_text(&peer->channel, MESSAGE_REFUSAL, refusal.text);
    return true;
}

/* These messages may be acted on before they are checked: a value out of range is read as one in
 * range, and a sender of a malformed message is dropped before the next step. */
static void take_in_room(Peer *peer, Message *message)
{
    Room *const room = peer->room;
    Drive drive = {0};
    bool ready = false;
    if (message->kind == MESSAGE_WISHES) {
        message_wishes(&message->body, &peer->visitor.wishes);
        if (room != NULL)
            room_wish(room, peer->member, peer->visitor.wishes);
    } else if (message->kind == MESSAGE_READY) {
        codec_flag(&message->body, &ready);
        if (room != NULL)
            room_ready(room, peer->member, ready);
    } else {
        message_drive(&message->body, &drive);
        if (room != NULL && room_car(room, peer->member) != NULL)
            heat_drive(&room->heat, peer->member->car, drive);
    }
}

static bool take_track(const Rooms *rooms, Peer *peer, Message *message, Error *error)
{
    Source text;
    vote_code_text(&message->body, &text);
    message->body.in.failed = message->body.in.failed || text.size == 0;
    if (!channel_is_sound(message, error))
        return false;
    if (peer->room != NULL)
        room_take_track(peer->room, peer->member, text, rooms->stepped_at);
    return true;
}

static bool take_say(const Rooms *rooms, Peer *peer, Message *message, Error *error)
{
    char text[CHAT_TEXT_SIZE];
    codec_text(&message->body, text, sizeof text);
    if (!channel_is_sound(message, error))
        return false;
    if (peer->room == NULL || *text_skip_blanks(text) == '\0')
        return true;
    if (rooms->venue.no_chat)
        channel_send_text(&peer->channel, MESSAGE_NOTE, "The host has turned chat off");
    else if (!chat_allows(&peer->chat_busy_until, rooms->stepped_at))
        channel_send_text(&peer->channel, MESSAGE_NOTE, "Not sent: wait a moment between lines");
    else
        chat_add(&peer->room->chat, CHAT_SAID, peer->member->visitor.name, text_skip_blanks(text));
    return true;
}

bool rooms_take(Rooms *rooms, Peer *peer, Message *message, Error *error)
{
    switch (message->kind) {
    case MESSAGE_ENTER:
        return take_enter(rooms, peer, message, error);
    case MESSAGE_OWN_TRACK:
        return take_track(rooms, peer, message, error);
    case MESSAGE_SAY:
        return take_say(rooms, peer, message, error);
    case MESSAGE_WISHES:
    case MESSAGE_READY:
    case MESSAGE_DRIVE:
        take_in_room(peer, message);
        return channel_is_sound(message, error);
    default:
        return channel_unknown(message, error);
    }
}

static void tell_members(Rooms *rooms, Room *room, Peer *const peers[], int peer_count, int today)
{
    rooms->state.size = 0;
    Codec codec = codec_writer(&rooms->state);
    if (room->racing && !room->heat.hurrying)
        snapshot_code(&codec, &room->heat.now, false);
    for (int i = 0; i < peer_count; i++) {
        Peer *const peer = peers[i];
        if (peer->room != room)
            continue;
        peer_tell_room(peer, &rooms->state, today);
        peer_ping(peer, rooms->stepped_at, &rooms->rng);
        channel_flush(&peer->channel);
    }
}

static void step_each(Rooms *rooms, Peer *const peers[], int peer_count, double now)
{
    const int64_t date = clock_wall();
    const int today = daily_day_at(date);
    int kept = 0;
    for (int i = 0; i < rooms->count; i++) {
        Room *const room = rooms->items[i];
        if (room_step(room, now, date, rooms->closing)) {
            rooms->items[kept++] = room;
            tell_members(rooms, room, peers, peer_count, today);
        } else {
            room_close(room);
            free(room);
        }
    }
    rooms->count = kept;
}

static void list_rooms(Rooms *rooms, double now)
{
    if (now - rooms->listed_at < LIST_EVERY)
        return;
    rooms->listed_at = now;
    RoomList *const list = &rooms->list;
    bool changed = list->count != rooms->count;
    list->count = rooms->count;
    for (int i = 0; i < list->count; i++) {
        const Room *const room = rooms->items[i];
        RoomSummary *const row = &list->rooms[i];
        changed = changed || row->players != room->players || row->racing != room->racing ||
                  strcmp(row->name.text, room->name.text) != 0;
        *row = (RoomSummary){room->name, room->players, room->racing};
    }
    rooms->list_revision += changed;
}

void rooms_step(Rooms *rooms, Peer *const peers[], int peer_count, double now)
{
    rooms->stepped_at = now;
    step_each(rooms, peers, peer_count, now);
    list_rooms(rooms, now);
    for (int i = 0; i < peer_count; i++) {
        if (!peers[i]->greeted)
            continue;
        peer_tell_host_track(peers[i], &rooms->venue.tracks);
        peer_tell_rooms(peers[i], &rooms->list, rooms->list_revision);
    }
}

void rooms_wait(Rooms *rooms)
{
    for (int i = 0; i < rooms->count; i++)
        worker_wait(&rooms->items[i]->loader.worker);
}

void rooms_close(Rooms *rooms)
{
    for (int i = 0; i < rooms->count; i++) {
        room_close(rooms->items[i]);
        free(rooms->items[i]);
    }
    host_tracks_free(&rooms->venue.tracks);
    buffer_free(&rooms->state);
}
