#include "server/server.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"

static const double UNATTENDED_AFTER = 1; /* seconds with a ping unanswered */
static const double STALL = 0.5;          /* between two steps */
static const double LOG_EVERY = 1, RESTORE_EVERY = 0.5, READ_SETTINGS_EVERY = 1;
static const char UPGRADED[] = "hairpin has been upgraded on this host; start it again";
static const char OTHER_VERSION[] =
    "the server is another version of hairpin; quit and start again, and if that does not help ask "
    "the host to restart the server";
enum { ACCEPTS_PER_STEP = 32, LOG_AT_ONCE = 20, UNSENT_BYTES_MAX = 128 << 10 };

static bool gives_way(const char *path)
{
    Buffer reply = {0};
    Error error;
    const OrderOutcome outcome = order_send(path, order_make(ORDER_GIVE_WAY, ""), &reply, &error);
    buffer_free(&reply);
    return outcome == ORDER_DONE || outcome == ORDER_UNKNOWN;
}

static bool open_parts(Server *server, Error *error)
{
    (void)host_settings_refresh(&server->settings, server->store);
    server->leaderboards = leaderboards_open(server->store, error);
    if (server->leaderboards == NULL)
        return false;
    rooms_open(&server->rooms, &server->settings, server->leaderboards, server->store);
    return true;
}

Server *server_open(const char *path, Store *store, FILE *log, Error *error)
{
    Server *const server = NEW(Server, 1);
    server->edition = message_edition();
    server->rng.state = clock_seed();
    server->store = store;
    server->log = log;
    if (socket_succeed(&server->listener, path, gives_way, error)) {
        if (open_parts(server, error))
            return server;
        socket_unlisten(&server->listener);
    }
    host_settings_free(&server->settings);
    free(server);
    return NULL;
}

static void say_goodbye(Channel *channel, const char *reason)
{
    channel_send_text(channel, MESSAGE_GOODBYE, reason);
    channel_flush(channel);
    channel_close(channel);
}

/* Tells a client that a server of another version is here, or soon will be. A client of hairpin 0.1
 * knows only the goodbye. */
static void send_away(Peer *peer, int version, const char *reason)
{
    if (version > 1) {
        (void)channel_begin(&peer->channel, MESSAGE_MOVED);
        channel_end(&peer->channel);
    }
    say_goodbye(&peer->channel, reason);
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
    if (server->retired || now < server->restore_at || socket_is_in_place(&server->listener))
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

static bool is_same_hairpin(const Server *server, int version, uint64_t edition)
{
    return version == MESSAGE_VERSION && edition == server->edition;
}

/* True if the client was banned, and has been told so. */
static bool turn_away_banned(const Server *server, Peer *peer)
{
    const Identity who = orders_identity(peer);
    const Ban *const ban = host_settings_ban_on(&server->settings, &who);
    if (ban != NULL)
        say_goodbye(&peer->channel, ban_notice(ban).text);
    return ban != NULL;
}

static void apply_settings(Server *server)
{
    rooms_forbid_chat(&server->rooms, server->settings.no_chat);
    for (int i = 0; i < server->peer_count; i++)
        if (server->peers[i]->greeted && !server->peers[i]->channel.ended)
            (void)turn_away_banned(server, server->peers[i]);
}

static void read_settings(Server *server, double now)
{
    if (now - server->settings_read_at < READ_SETTINGS_EVERY)
        return;
    server->settings_read_at = now;
    if (host_settings_refresh(&server->settings, server->store))
        apply_settings(server);
}

static Visitor visitor_of(Server *server, const Peer *peer, const Hello *hello)
{
    const bool guest = hello->key.text[0] != '\0';
    const uid_t account = peer->caller.account;
    Visitor visitor = {.person = guest ? person_with_key(account, &hello->key)
                                       : person_with_name(account, hello->name),
                       .guest = guest,
                       .connection = ++server->hellos,
                       .terminal = peer->caller.terminal,
                       .connected_at = server->stepped_at,
                       .autopilot = hello->autopilot,
                       .wishes = message_usual_wishes()};
    text_copy_printable(visitor.name, sizeof visitor.name, text_skip_blanks(hello->name));
    return visitor;
}

static bool welcome(const Server *server, Peer *peer, Error *error)
{
    int same = 0;
    for (int i = 0; i < server->peer_count; i++)
        same +=
            server->peers[i]->greeted && server->peers[i]->visitor.person == peer->visitor.person;
    if (peer->visitor.guest && same >= SERVER_PEERS_PER_KEY)
        return FAIL(error, "its key is in use %d times already", same);
    peer->greeted = peer->answered = true;
    if (server->settings.greeting[0] != '\0')
        channel_send_text(&peer->channel, MESSAGE_GREETING, server->settings.greeting);
    (void)channel_begin(&peer->channel, MESSAGE_WELCOME);
    channel_end(&peer->channel);
    return true;
}

static bool take_hello(Server *server, Peer *peer, Message *message, Error *error)
{
    Hello hello = {0};
    if (message->kind != MESSAGE_HELLO || !message_hello(&message->body, &hello))
        return FAIL(error, "it did not begin with hairpin's hello");
    if (server->retired || !is_same_hairpin(server, hello.version, hello.edition)) {
        server->met_stranger = !server->retired;
        send_away(peer, hello.version, OTHER_VERSION);
        return true;
    }
    if (*text_skip_blanks(hello.name) == '\0')
        return FAIL(error, "it gave no name that can be seen");
    peer->visitor = visitor_of(server, peer, &hello);
    return turn_away_banned(server, peer) || welcome(server, peer, error);
}

static void carry_out(Server *server, const Order *order, const BoardJob *search, Peer *orderer)
{
    (void)host_settings_refresh(&server->settings, server->store);
    const OrderScope scope = {server->store,  &server->settings, server->leaderboards,
                              &server->rooms, server->peers,     server->peer_count};
    Buffer reply = {0};
    Error refusal;
    const bool done = orders_carry_out(&scope, order, search, &reply, &refusal);
    apply_settings(server);
    if (orderer != NULL)
        order_reply(&orderer->channel, &reply, done ? NULL : &refusal);
    buffer_free(&reply);
}

static void finish_search(Server *server)
{
    if (server->search == NULL || !server->search->done)
        return;
    carry_out(server, &server->order, server->search, server->orderer);
    leaderboards_release(server->search);
    server->search = NULL;
}

static bool may_order(const Server *server, const Peer *peer, const Order *order, Error *refusal)
{
    if (peer->caller.account != geteuid())
        return FAIL(refusal, "the server takes orders only from its own account");
    if (order->kind == ORDER_GIVE_WAY)
        return server->retired || !is_same_hairpin(server, order->version, order->edition) ||
               FAIL(refusal, "the server is the same hairpin");
    return server->search == NULL || order->kind == ORDER_STATUS ||
           FAIL(refusal, "the server is busy with a ban; try again in a moment");
}

static bool take_order(Server *server, Peer *peer, Message *message, Error *error)
{
    Order order = {0};
    order_code(&message->body, &order);
    if (!channel_is_sound(message, error))
        return false;
    Error refusal;
    const bool allowed = may_order(server, peer, &order, &refusal);
    BoardJob *const search = allowed ? orders_search(server->leaderboards, &order) : NULL;
    if (search != NULL) {
        server->order = order;
        server->search = search;
        server->orderer = peer;
    } else if (allowed && order.kind != ORDER_GIVE_WAY) {
        carry_out(server, &order, NULL, peer);
    } else {
        server->retired = server->rooms.closing = server->retired || allowed;
        order_reply(&peer->channel, &(Buffer){0}, allowed ? NULL : &refusal);
    }
    return true;
}

/* Acts on one message. False if the client must be dropped, with the reason to tell it. */
static bool take_request(Server *server, Peer *peer, Message *message, Error *error)
{
    if (!peer->greeted)
        return (message->kind == MESSAGE_HOST_ORDER ? take_order : take_hello)(server, peer,
                                                                               message, error);
    if (message->kind >= MESSAGE_ASK_BOARD)
        return board_requests_take(&peer->board_requests, server->leaderboards, &peer->visitor,
                                   message, error);
    if (message->kind != MESSAGE_PONG)
        return rooms_take(&server->rooms, peer, message, error);
    uint64_t ping = 0;
    codec_fixed(&message->body, &ping, 8);
    peer->answered = peer->answered || ping == peer->ping;
    peer->terminal_silent = ping == ~peer->ping;
    return channel_is_sound(message, error);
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
        peer->allowance -=
            1 + (int)((size_t)(message.body.in.end - message.body.in.at) / SERVER_MESSAGE_BYTES);
        if (peer->allowance < 0)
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
        if (peer->channel.fd < 0)
            continue;
        if ((watched[i].revents != 0 && !hear(server, peer, &error)) ||
            !keeps_up(peer, now, &error))
            drop(server, peer, error.text);
    }
}

/* A retired server keeps a client until its race is over, and it has had time to see the results.
 */
static void move_idle_peers(const Server *server, double now)
{
    for (int i = 0; server->retired && i < server->peer_count; i++) {
        Peer *const peer = server->peers[i];
        const Room *const room = peer->room;
        if (peer->greeted && !peer->channel.ended &&
            (room == NULL || (!room->racing && now >= room->rest_until)))
            send_away(peer, MESSAGE_VERSION, UPGRADED);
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
        board_requests_close(&peer->board_requests, server->leaderboards, &peer->visitor);
        server->orderer = server->orderer == peer ? NULL : server->orderer;
        channel_close(&peer->channel);
        free(peer);
    }
    server->peer_count = kept;
}

static void tell_the_rest(Server *server, double now, bool saved)
{
    for (int i = 0; i < server->peer_count; i++) {
        Peer *const peer = server->peers[i];
        if (!peer->greeted) {
            channel_flush(&peer->channel);
            continue;
        }
        board_requests_answer(&peer->board_requests, server->leaderboards, &peer->visitor,
                              &peer->channel);
        if (peer->room == NULL)
            peer_ping(peer, now, &server->rng);
        if (!saved)
            channel_send_text(&peer->channel, MESSAGE_NOTE,
                              "The server cannot save its leaderboard; tell the host");
        channel_flush(&peer->channel);
    }
}

void server_step(Server *server, double now)
{
    keep_socket(server, now);
    admit(server, now);
    read_settings(server, now);
    hear_all(server, now);
    finish_search(server);
    move_idle_peers(server, now);
    sweep_peers(server);
    rooms_step(&server->rooms, server->peers, server->peer_count, now);
    tell_the_rest(server, now, leaderboards_save(server->leaderboards));
    if (server->log != NULL)
        store_print_reports(server->store, server->log);
    server->stepped_at = now;
}

void server_close(Server *server)
{
    socket_unlisten(&server->listener);
    for (int i = 0; i < server->peer_count; i++)
        say_goodbye(&server->peers[i]->channel, "the server was shut down");
    sweep_peers(server);
    if (server->search != NULL)
        leaderboards_release(server->search);
    rooms_close(&server->rooms);
    leaderboards_close(server->leaderboards);
    host_settings_free(&server->settings);
    free(server);
}
