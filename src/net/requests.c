#include "net/requests.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static bool is_sound(const Message *message, Error *error)
{
    return codec_done(&message->body) ||
           FAIL(error, "it sent a malformed message of kind %d", message->kind);
}

/* The account comes from the kernel, so a client can pass only for another of its own account. */
static uint64_t person_of(uid_t account, const Hello *hello)
{
    enum { PERSON_DIGITS = 16 };
    const bool guest = hello->key.text[0] != '\0';
    Buffer text = {0};
    buffer_format(&text, "%lu %s %s", (unsigned long)account, guest ? "key" : "name",
                  guest ? hello->key.text : hello->name);
    Digest digest = digest_of(text.bytes, text.size);
    buffer_free(&text);
    digest.text[PERSON_DIGITS] = '\0';
    return strtoull(digest.text, NULL, 16);
}

static bool check_hello(const Server *server, const Hello *hello, Error *error)
{
    if (hello->version != MESSAGE_VERSION)
        return FAIL(error,
                    "it speaks protocol version %d, and the server version %d; both must be the "
                    "same hairpin",
                    hello->version, MESSAGE_VERSION);
    if (hello->edition != server->edition)
        return FAIL(error,
                    "it has other tracks or rules than the server; both must be the same hairpin");
    return *text_skip_blanks(hello->name) != '\0' ||
           FAIL(error, "it gave no name that can be seen");
}

static bool take_hello(Server *server, Peer *peer, Message *message, Error *error)
{
    Hello hello = {0};
    if (message->kind != MESSAGE_HELLO || !message_hello(&message->body, &hello))
        return FAIL(error, "it did not begin with hairpin's hello");
    if (!check_hello(server, &hello, error))
        return false;
    peer->visitor = (Visitor){.person = person_of(peer->caller.account, &hello),
                              .guest = hello.key.text[0] != '\0',
                              .connection = ++server->hellos,
                              .terminal = peer->caller.terminal,
                              .connected_at = server->stepped_at,
                              .autopilot = hello.autopilot,
                              .wishes = {{NO_CHOICE, NO_CHOICE}, 0, DIFFICULTY_NORMAL, 1}};
    text_copy_printable(peer->visitor.name, sizeof peer->visitor.name,
                        text_skip_blanks(hello.name));
    int same = 0;
    for (int i = 0; i < server->peer_count; i++)
        same +=
            server->peers[i]->greeted && server->peers[i]->visitor.person == peer->visitor.person;
    if (peer->visitor.guest && same >= SERVER_PEERS_PER_KEY)
        return FAIL(error, "its key is in use %d times already", same);
    peer->greeted = peer->answered = true;
    (void)channel_begin(&peer->channel, MESSAGE_WELCOME);
    channel_end(&peer->channel);
    return true;
}

/* A race that nobody is left in makes way for a new room, if there is no other space. */
static Room *find_room(Server *server, RoomName name)
{
    Room *room = NULL;
    for (int i = 0; i < server->room_count; i++) {
        if (strcmp(server->rooms[i]->name.text, name.text) == 0)
            return server->rooms[i];
        room = server->rooms[i]->players == 0 ? server->rooms[i] : room;
    }
    if (server->room_count < ROOMS_MAX)
        room = server->rooms[server->room_count++] = NEW(Room, 1);
    if (room != NULL) {
        room_close(room);
        room_open(room, name, &server->courses, rng_next(&server->rng));
    }
    return room;
}

static bool enter(Server *server, Peer *peer, const char *text, Error *refusal)
{
    RoomName name;
    if (!message_room_name(&name, text, refusal))
        return false;
    Room *const room = find_room(server, name);
    if (room == NULL)
        return FAIL(refusal, "the server has its limit of %d rooms; join one of them", ROOMS_MAX);
    peer->member = room_enter(room, &peer->visitor);
    if (peer->member == NULL)
        return FAIL(refusal, "room %s is full, with %d players", name.text, ROOM_PLAYERS_MAX);
    peer->room = room;
    return true;
}

static bool take_enter(Server *server, Peer *peer, Message *message, Error *error)
{
    RoomName name;
    Error refusal;
    codec_text(&message->body, name.text, sizeof name.text);
    if (!is_sound(message, error))
        return false;
    peer_leave_room(peer);
    if (!enter(server, peer, name.text, &refusal))
        channel_send_text(&peer->channel, MESSAGE_REFUSAL, refusal.text);
    return true;
}

/* Values that are out of range are read as ones in range, and the sender is gone before the next
 * step, so each of these may act first and be checked after. */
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

bool requests_take(Server *server, Peer *peer, Message *message, Error *error)
{
    uint64_t ping = 0;
    CourseId course = {0};
    if (!peer->greeted)
        return take_hello(server, peer, message, error);
    switch (message->kind) {
    case MESSAGE_ENTER:
        return take_enter(server, peer, message, error);
    case MESSAGE_PONG:
        codec_fixed(&message->body, &ping, 8);
        peer->answered = peer->answered || ping == peer->ping;
        peer->terminal_silent = ping == ~peer->ping;
        break;
    case MESSAGE_ASK_BOARD:
        message_course(&message->body, &course);
        peer->board_asked = courses_find(&server->courses, course);
        break;
    case MESSAGE_WISHES:
    case MESSAGE_READY:
    case MESSAGE_DRIVE:
        take_in_room(peer, message);
        break;
    default:
        return FAIL(error, "it sent a message of unknown kind %d", message->kind);
    }
    return is_sound(message, error);
}
