/* The targets for both ends of the wire protocol: the real server, and the real client with its
 * screens. */
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/arguments.h"
#include "fuzz/targets.h"
#include "input/decoder.h"
#include "modes/online/lobby_screen.h"
#include "server/server.h"
#include "support/scratch.h"

enum { SHORTEST_TRACK = 1, CLIENTS = 2, STEPS_MAX = 300, SIZE_BYTES = 2, KEYS = 0 };

static Error error;
static double now = 1;

/* It has no home, and so keeps no leaderboard on disk. */
static Server *the_server(void)
{
    static Server *server;
    static Store store;
    if (server == NULL)
        server = server_open(scratch_path("socket"), &store, NULL, &error);
    if (server == NULL)
        abort();
    return server;
}

static int connect_to_server(void)
{
    const int fd = socket_connect(the_server()->listener.path.text, &error);
    scratch_require(fd >= 0, error.text);
    return fd;
}

static void join(Client *client, const char *name)
{
    client_start(client, connect_to_server(), client_hello(name, NULL, false), now);
    client_wish(client,
                (Wishes){.vote = {VOTE_BUILTIN, SHORTEST_TRACK}, .rules.laps = 1, .players = 1});
    client_enter(client, (RoomName){"lobby"});
}

static void step_server(void)
{
    now += SPORT_DT;
    server_step(the_server(), now);
    rooms_wait(&the_server()->rooms);
}

/* Whatever the others send, a client must be sent nothing that it cannot read. */
static void read_news(Client *client)
{
    while (!client->lost && client_news(client, now) != CLIENT_NOTHING)
        continue;
    if (client->lost && !client->dismissed && strstr(client->said.text, "protocol") != NULL)
        abort();
}

static void empty_server(void)
{
    Server *const server = the_server();
    do
        step_server();
    while (server->peer_count > 0);
    for (; server->rooms.count > 0; free(server->rooms.items[server->rooms.count]))
        room_close(server->rooms.items[--server->rooms.count]);
}

/* Each piece of the input is a sender, a count of steps, and bytes with their size. Two senders
 * are in a room and send the bytes as a message. The third sends them bare, and has not greeted. */
void fuzz_server(Source source)
{
    static Client clients[CLIENTS];
    join(&clients[0], "One");
    join(&clients[1], "Two");
    const int stranger = connect_to_server();
    Unpacker in = codec_reader(source.bytes, source.size).in;
    for (int steps = 0; steps < STEPS_MAX && !in.failed;) {
        const uint64_t sender = unpack_fixed(&in, 1) % (CLIENTS + 1);
        const int until = lesser_int(STEPS_MAX, steps + (int)unpack_fixed(&in, 1));
        size_t size = 0;
        const char *const bytes = unpack_bytes(&in, &size);
        if (sender < CLIENTS) {
            pack_fixed(&clients[sender].channel.out, size, SIZE_BYTES);
            buffer_add(&clients[sender].channel.out, bytes, size);
            channel_flush(&clients[sender].channel);
        } else {
            (void)send(stranger, bytes, size, MSG_NOSIGNAL);
        }
        for (; steps < until; steps++) {
            step_server();
            for (int i = 0; i < CLIENTS; i++)
                read_news(&clients[i]);
        }
    }
    (void)close(stranger);
    for (int i = 0; i < CLIENTS; i++)
        client_close(&clients[i]);
    empty_server();
}

/* The next message whole, with its size and kind; all that is left if it is cut short. */
static Source next_message(Source *rest)
{
    Unpacker in = codec_reader(rest->bytes, rest->size).in;
    const size_t whole = SIZE_BYTES + (size_t)unpack_fixed(&in, SIZE_BYTES);
    const Source message = {"", rest->bytes, whole < rest->size ? whole : rest->size};
    *rest = (Source){"", rest->bytes + message.size, rest->size - message.size};
    return message;
}

static void type(App *app, Source keys)
{
    Decoder decoder = {0};
    Input input;
    for (size_t i = SIZE_BYTES + 1; i < keys.size; i++) {
        app->now += 0.2;
        if (decoder_feed(&decoder, (uint8_t)keys.bytes[i], app->now, &input))
            app_input(app, &input);
    }
}

/* The input is what the server sends, but a message of kind 0 is keys that the player presses. */
void fuzz_client(Source source)
{
    static App app;
    static Canvas canvas;
    int ends[2] = {-1, -1};
    scratch_require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0, "socketpair");
    const Arguments arguments = arguments_default();
    const Settings settings = settings_default();
    const Look look = {.unicode = true, .depth = DEPTH_RICH, .aspect = 2};
    Online *const online = online_new(&arguments);
    client_start(&online->client, ends[0], client_hello("One", NULL, false), 0);
    client_enter(&online->client, (RoomName){"lobby"});
    app_start(&app, &settings, NULL);
    app_resize(&app, 44, 14, look);
    app_push(&app, lobby_screen(online));
    for (int count = 0; count < STEPS_MAX && source.size > 0 && app.depth > 0; count++) {
        const Source message = next_message(&source);
        if (message.size > SIZE_BYTES && message.bytes[SIZE_BYTES] == KEYS)
            type(&app, message);
        else
            (void)send(ends[1], message.bytes, message.size, MSG_NOSIGNAL);
        /* A client that has slept dials again. */
        if (app.feed != NULL)
            online->pumped_at = app.now;
        if (app.feed != NULL)
            (void)app.feed->pump(app.feed, &app);
        app_step(&app);
        (void)app_update(&app);
        canvas_begin(&canvas, 44, 14, look);
        if (app.depth > 0)
            app_draw(&app, &canvas);
    }
    app_finish(&app);
    (void)close(ends[1]);
}

static void add_keys(Buffer *seed, const char *keys)
{
    pack_fixed(seed, 1 + strlen(keys), SIZE_BYTES);
    pack_fixed(seed, KEYS, 1);
    buffer_add_text(seed, keys);
}

static void keep_new_kinds(Buffer *seed, const Client *client, bool seen[MESSAGE_BOARD + 1])
{
    static char bytes[MESSAGE_TO_CLIENT_MAX];
    const ssize_t size = recv(client->channel.fd, bytes, sizeof bytes, MSG_PEEK);
    for (Source rest = {"", bytes, size > 0 ? (size_t)size : 0}; rest.size > 0;) {
        const Source message = next_message(&rest);
        const uint8_t kind = (uint8_t)message.bytes[SIZE_BYTES];
        if (kind == MESSAGE_BOARD)
            add_keys(seed, "\rg");
        if (!seen[kind])
            buffer_add(seed, message.bytes, message.size);
        seen[kind] = true;
    }
}

Buffer fuzz_client_seed(void)
{
    static Client client;
    Buffer seed = {0};
    bool seen[MESSAGE_BOARD + 1] = {false};
    Driver driver = driver_autopilot();
    join(&client, "One");
    client_ready(&client, true);
    while (!client.board_news.has_board && !client.lost) {
        step_server();
        keep_new_kinds(&seed, &client, seen);
        read_news(&client);
        if (client_is_racing(&client))
            client_drive(
                &client,
                driver_controls(&driver, &client.now.race, client.lineup.yours, &client.line),
                false);
        if (client.has_results)
            board_news_ask(&client.channel, (BoardAsk){0});
    }
    add_keys(&seed, "\r");
    client_close(&client);
    return seed;
}
