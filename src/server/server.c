#include "server/server.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"

static const double UNATTENDED_AFTER = 1; /* seconds with a ping unanswered */
static const double STALL = 0.5;          /* between two steps */
static const double LIST_EVERY = 0.5, LOG_EVERY = 1, RESTORE_EVERY = 0.5;
enum { ACCEPTS_PER_STEP = 32, LOG_AT_ONCE = 20, UNSENT_BYTES_MAX = 128 << 10 };

Server *server_open(const char *path, Store *store, FILE *log, Error *error)
{
    Server *const server = NEW(Server, 1);
    server->edition = message_edition();
    server->rng.state = clock_seed();
    server->list_revision = 1;
    server->log = log;
    if (socket_listen(&server->listener, path, error)) {
        if (courses_open(&server->courses, store, error))
            return server;
        socket_unlisten(&server->listener);
    }
    free(server);
    return NULL;
}

static void say_goodbye(Channel *channel, const char *reason)
{
    channel_send_text(channel, MESSAGE_GOODBYE, reason);
    channel_flush(channel);
    channel_close(channel);
}

/* Limits the log, so that clients can neither fill it nor make the server wait for it. */
static bool may_log(Server *server)
{
    const double next = greater(server->logged_until, server->stepped_at) + LOG_EVERY;
    if (server->log == NULL || next > server->stepped_at + LOG_AT_ONCE * LOG_EVERY)
        return false;
    server->logged_until = next;
    return poll(&(struct pollfd){.fd = fileno(server->log), .events = POLLOUT}, 1, 0) > 0;
}

/* Disconnects a client. Its Peer stays in the table, closed, until the next sweep. */
static void drop(Server *server, Peer *peer, const char *reason)
{
    Error goodbye;
    error_set(&goodbye, "the server dropped this client: %s", reason);
    if (may_log(server))
        (void)fprintf(server->log, "hairpin: dropped a client of uid %lu: %s\n",
                      (unsigned long)peer->caller.account, reason);
    say_goodbye(&peer->channel, goodbye.text);
}

/* Restores a deleted socket. Without it the server could be neither reached nor, since it holds the
 * lock, replaced. */
static void keep_socket(Server *server, double now)
{
    if (now < server->restore_at || socket_is_in_place(&server->listener))
        return;
    Error error;
    const bool restored = socket_restore(&server->listener, &error);
    if (restored && may_log(server))
        (void)fprintf(server->log, "hairpin: the socket had gone, and has been made again\n");
    else if (!restored && server->restore_at == 0 && may_log(server))
        (void)fprintf(server->log,
                      "hairpin: the socket has gone, and cannot be made again yet: %s\n",
                      error.text);
    server->restore_at = restored ? 0 : now + RESTORE_EVERY;
}

static void admit(Server *server, double now)
{
    Caller caller = {0};
    for (int i = 0; i < ACCEPTS_PER_STEP; i++) {
        Channel channel = {.fd = socket_accept(&server->listener, &caller)};
        if (channel.fd < 0)
            return;
        if (server->peer_count == SERVER_PEERS_MAX) {
            Error full;
            error_set(&full, "the server is full, with %d clients", SERVER_PEERS_MAX);
            say_goodbye(&channel, full.text);
            continue;
        }
        Peer *const peer = server->peers[server->peer_count++] = NEW(Peer, 1);
        *peer = (Peer){.channel = channel,
                       .caller = caller,
                       .allowance = SERVER_MESSAGES_AT_ONCE,
                       .pinged_at = now};
    }
}

static bool is_sound(const Message *message, Error *error)
{
    return codec_done(&message->body) ||
           FAIL(error, "it sent a malformed message of kind %d", message->kind);
}

/* Identifies a person by their account and their key or name. The account comes from the kernel, so
 * a client can impersonate only another client of its own account. */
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

/* Finds or opens a room. If the server is full, a room that everyone has left is closed to make
 * space. */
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

/* Acts on one message. False if the client must be dropped, with the reason to tell it. */
static bool take_request(Server *server, Peer *peer, Message *message, Error *error)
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

static bool hear(Server *server, Peer *peer, Error *error)
{
    Message message;
    (void)channel_receive(&peer->channel);
    for (ChannelNews news; (news = channel_take(&peer->channel, MESSAGE_TO_SERVER_MAX, &message)) !=
                           CHANNEL_NOTHING;) {
        if (news == CHANNEL_BAD_SIZE)
            return FAIL(error, "it sent a message that is not from 1 to %d bytes long",
                        MESSAGE_TO_SERVER_MAX);
        if (--peer->allowance < 0)
            return FAIL(error, "it sent more than %d messages a second",
                        SERVER_MESSAGES_PER_STEP * SPORT_STEPS_PER_SECOND);
        if (!take_request(server, peer, &message, error))
            return false;
    }
    return true;
}

static bool keeps_up(Peer *peer, double now, Error *error)
{
    const double waited = peer->answered ? 0 : now - peer->pinged_at;
    HeatCar *const car = peer->room != NULL ? room_car(peer->room, peer->member) : NULL;
    if (car != NULL)
        car->unattended = waited > UNATTENDED_AFTER;
    if (peer->member != NULL)
        peer->member->out_of_touch = waited > UNATTENDED_AFTER || peer->terminal_silent;
    if (peer->channel.out.size > UNSENT_BYTES_MAX)
        return FAIL(error, "it did not read what it asked for");
    return waited <= SERVER_PATIENCE_SECONDS ||
           FAIL(error, "it did not %s for %d seconds", peer->greeted ? "read" : "say hello",
                SERVER_PATIENCE_SECONDS);
}

static void hear_all(Server *server, double now)
{
    struct pollfd watched[SERVER_PEERS_MAX];
    const int count = server->peer_count;
    for (int i = 0; i < count; i++)
        watched[i] = (struct pollfd){.fd = server->peers[i]->channel.fd, .events = POLLIN};
    (void)poll(watched, (nfds_t)count, 0);
    for (int i = 0; i < count; i++) {
        Peer *const peer = server->peers[i];
        Error error;
        peer->allowance =
            lesser_int(peer->allowance + SERVER_MESSAGES_PER_STEP, SERVER_MESSAGES_AT_ONCE);
        /* Time for which the server itself stalled does not count toward a client's timeout. */
        if (now - server->stepped_at > STALL)
            peer->pinged_at = now;
        if (watched[i].revents != 0 && peer->member != NULL && !peer->member->out_of_touch)
            peer->member->heard_at = server->stepped_at;
        if ((watched[i].revents != 0 && !hear(server, peer, &error)) ||
            !keeps_up(peer, now, &error))
            drop(server, peer, error.text);
    }
}

static void sweep_peers(Server *server)
{
    int kept = 0;
    for (int i = 0; i < server->peer_count; i++) {
        Peer *const peer = server->peers[i];
        if (!peer->channel.ended) {
            server->peers[kept++] = peer;
            continue;
        }
        peer_leave_room(peer);
        channel_close(&peer->channel);
        free(peer);
    }
    server->peer_count = kept;
}

static void tell_members(Server *server, Room *room, double now)
{
    server->state.size = 0;
    Codec codec = codec_writer(&server->state);
    if (room->racing && !room->heat.hurrying)
        snapshot_code(&codec, &room->heat.now, false);
    for (int i = 0; i < server->peer_count; i++) {
        Peer *const peer = server->peers[i];
        if (peer->room != room)
            continue;
        peer_tell_room(peer, &server->state);
        peer_ping(peer, now, &server->rng);
        channel_flush(&peer->channel);
    }
}

static void step_rooms(Server *server, double now)
{
    const int64_t date = clock_wall();
    int kept = 0;
    for (int i = 0; i < server->room_count; i++) {
        Room *const room = server->rooms[i];
        if (room_step(room, now, date)) {
            server->rooms[kept++] = room;
            tell_members(server, room, now);
        } else {
            room_close(room);
            free(room);
        }
    }
    server->room_count = kept;
}

static void list_rooms(Server *server, double now)
{
    if (now - server->listed_at < LIST_EVERY)
        return;
    server->listed_at = now;
    RoomList *const list = &server->list;
    bool changed = list->count != server->room_count;
    list->count = server->room_count;
    for (int i = 0; i < list->count; i++) {
        const Room *const room = server->rooms[i];
        RoomSummary *const row = &list->rooms[i];
        changed = changed || row->players != room->players || row->racing != room->racing ||
                  strcmp(row->name.text, room->name.text) != 0;
        *row = (RoomSummary){room->name, room->players, room->racing};
    }
    server->list_revision += changed;
}

static void tell_the_rest(Server *server, double now, bool saved)
{
    for (int i = 0; i < server->peer_count; i++) {
        Peer *const peer = server->peers[i];
        if (!peer->greeted)
            continue;
        const size_t stuck = peer->room != NULL ? peer->channel.out.size : 0;
        peer_tell_board(peer);
        peer_tell_rooms(peer, &server->list, server->list_revision);
        if (peer->room == NULL)
            peer_ping(peer, now, &server->rng);
        if (!saved)
            channel_send_text(&peer->channel, MESSAGE_NOTE,
                              "The server cannot save its leaderboard; tell the host");
        if (peer->channel.out.size > stuck)
            channel_flush(&peer->channel);
    }
}

void server_step(Server *server, double now)
{
    keep_socket(server, now);
    admit(server, now);
    hear_all(server, now);
    sweep_peers(server);
    step_rooms(server, now);
    list_rooms(server, now);
    tell_the_rest(server, now, courses_save(&server->courses));
    if (server->log != NULL)
        store_print_reports(server->courses.store, server->log);
    server->stepped_at = now;
}

void server_close(Server *server)
{
    courses_close(&server->courses);
    socket_unlisten(&server->listener);
    for (int i = 0; i < server->peer_count; i++)
        say_goodbye(&server->peers[i]->channel, "the server was shut down");
    sweep_peers(server);
    for (int i = 0; i < server->room_count; i++) {
        room_close(server->rooms[i]);
        free(server->rooms[i]);
    }
    buffer_free(&server->state);
    free(server);
}
