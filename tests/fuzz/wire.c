/* The targets for both ends of the wire protocol: the real server, and the real client with its
 * screens. */
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "fuzz/targets.h"
#include "input/decoder.h"
#include "modes/online/lobby_screen.h"
#include "os/file.h"
#include "server/server.h"
#include "support/board_laps.h"
#include "support/scratch.h"
#include "track/builtin.h"

enum { SHORTEST_TRACK = 1, CLIENTS = 2, SIZE_BYTES = 2, KEYS = 0 };
enum { SERVER_STEPS_MAX = 24, CLIENT_STEPS_MAX = 300 };
enum { STRANGER = CLIENTS, PIECE_STEPS = 4, PIECE_SECONDS = 8 };

static Error error;
static double now = 1;

/* Its leaderboard has a crowd on it, and is in the scratch folder. */
static Server *the_server(void)
{
    enum { CROWD = 120, BEST_TIME = 20000 };
    static Server *server;
    static Store store;
    if (server == NULL) {
        store.data = path_format("%s", scratch_path("data"));
        board_laps_crowd(&store, board_laps_doughnut(), CROWD, BEST_TIME, NULL);
        server = server_open(scratch_path("socket"), &store, NULL, &error);
    }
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
    static Hello hello;
    if (hello.version == 0)
        hello = client_hello("", NULL, false);
    text_copy_printable(hello.name, sizeof hello.name, name);
    client_start(client, connect_to_server(), hello, now);
    client_wish(client,
                (Wishes){.vote = {VOTE_BUILTIN, SHORTEST_TRACK}, .rules.laps = 1, .players = 1});
    client_enter(client, (RoomName){"lobby"});
}

static void step_server(void)
{
    now += SPORT_DT;
    server_step(the_server(), now);
    rooms_wait(&the_server()->rooms);
    leaderboards_wait(the_server()->leaderboards);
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
    /* Undo any orders. */
    server->retired = server->rooms.closing = false;
    if (server->settings.stamp != file_stamp(""))
        (void)file_delete(path_format("%s/host", server->store->data.text).text, &error);
    (void)host_settings_refresh(&server->settings, server->store);
    buffer_free(&server->store->reports);
}

/* A lap's checksum is put right, or no changed lap would get past it. */
static void send_piece(Channel *channel, const char *bytes, size_t size)
{
    enum { CHECKSUM_SIZE = 8 };
    pack_fixed(&channel->out, size, SIZE_BYTES);
    if (size > 1 + CHECKSUM_SIZE && bytes[0] == MESSAGE_LAP) {
        buffer_add(&channel->out, bytes, size - CHECKSUM_SIZE);
        pack_fixed(&channel->out, hash_bytes(HASH_START, bytes + 1, size - 1 - CHECKSUM_SIZE),
                   CHECKSUM_SIZE);
    } else {
        buffer_add(&channel->out, bytes, size);
    }
    channel_flush(channel);
}

/* Each piece of the input is a sender, a wait, and bytes with their size. Two senders are in a room
 * and send the bytes as a message. The third sends them bare, and has not greeted. A wait is a few
 * steps, and whole seconds that pass in each: steps are what takes the time, and timeouts go by the
 * clock. */
void fuzz_server(Source source)
{
    static Client clients[CLIENTS];
    join(&clients[0], "One");
    join(&clients[1], "Two");
    const int stranger = connect_to_server();
    Unpacker in = codec_reader(source.bytes, source.size).in;
    for (int steps = 0; steps < SERVER_STEPS_MAX && in.at < in.end && !in.failed;) {
        const uint64_t sender = unpack_fixed(&in, 1) % (CLIENTS + 1);
        const int wait = (int)unpack_fixed(&in, 1);
        size_t size = 0;
        const char *const bytes = unpack_bytes(&in, &size);
        if (sender == STRANGER)
            (void)send(stranger, bytes, size, MSG_NOSIGNAL);
        else
            send_piece(&clients[sender].channel, bytes, size);
        for (int left = wait % PIECE_STEPS; left > 0; left--, steps++) {
            const int seconds = wait / PIECE_STEPS % PIECE_SECONDS;
            the_server()->stepped_at = now += seconds; /* so that it is not taken for a stall */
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
    static const char *nowhere;
    nowhere = nowhere != NULL ? nowhere : scratch_path("nowhere");
    Arguments arguments = arguments_default();
    arguments.socket = nowhere; /* so that it can never dial a real server */
    const Settings settings = settings_default();
    const Look look = {.unicode = true, .depth = DEPTH_RICH, .aspect = 2};
    Online *const online = online_new(&arguments);
    client_start(&online->client, ends[0], client_hello("One", NULL, false), 0);
    client_enter(&online->client, (RoomName){"lobby"});
    app_start(&app, &settings, NULL);
    app_resize(&app, 44, 14, look);
    app_push(&app, lobby_screen(online));
    for (int count = 0; count < CLIENT_STEPS_MAX && source.size > 0 && app.depth > 0; count++) {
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

/* Adds the first message of each kind that the client has yet to read. */
static void keep_new_kinds(Buffer *seed, const Client *client, bool seen[UINT8_MAX + 1])
{
    static char bytes[MESSAGE_TO_CLIENT_MAX];
    const ssize_t size = recv(client->channel.fd, bytes, sizeof bytes, MSG_PEEK);
    for (Source rest = {"", bytes, size > 0 ? (size_t)size : 0}; rest.size > 0;) {
        const Source message = next_message(&rest);
        const uint8_t kind = (uint8_t)message.bytes[SIZE_BYTES];
        if (kind == MESSAGE_BOARD && !seen[kind])
            add_keys(seed, "\rg");
        if (!seen[kind])
            buffer_add(seed, message.bytes, message.size);
        seen[kind] = true;
    }
}

static void ask_the_boards(Channel *channel)
{
    const BoardAsk ask = {.board = board_laps_doughnut()};
    board_news_ask_arrival(channel);
    board_news_ask_rivals(channel, ask);
    board_news_ask(channel, ask);
}

static void write_client_seed(const char *folder)
{
    static Client client;
    Buffer seed = {0};
    bool seen[UINT8_MAX + 1] = {false};
    Driver driver = driver_autopilot();
    join(&client, "One");
    client_wish(&client, (Wishes){.vote = {VOTE_BUILTIN, SHORTEST_TRACK},
                                  .rules = {.laps = 1, .items = true},
                                  .players = 1});
    client_say(&client, "Hello");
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
            ask_the_boards(&client.channel);
    }
    add_keys(&seed, "\r");
    client_close(&client);
    fuzz_save_seed(folder, "client/race", &seed);
}

/* Saves what a client has sent to the far end of a pair of sockets, each message as a piece. */
static void save_pieces(const char *folder, const char *name, int sender, Client *client,
                        const int ends[2])
{
    static char bytes[MESSAGE_TO_CLIENT_MAX];
    Buffer seed = {0};
    channel_flush(&client->channel);
    const ssize_t size = recv(ends[1], bytes, sizeof bytes, 0);
    scratch_require(size > 0, name);
    const size_t skipped = sender == STRANGER ? 0 : SIZE_BYTES;
    for (Source rest = {"", bytes, (size_t)size}; rest.size > 0;) {
        const Source message = next_message(&rest);
        pack_fixed(&seed, (uint64_t)sender, 1);
        pack_fixed(&seed, 2 + 3 * PIECE_STEPS, 1);
        pack_bytes(&seed, message.bytes + skipped, message.size - skipped);
    }
    fuzz_save_seed(folder, scratch_format("server/%s", name), &seed);
}

static void send_order(Channel *channel, OrderKind kind, const char *text)
{
    Order order = order_make(kind, text);
    Codec codec = channel_begin(channel, MESSAGE_HOST_ORDER);
    order_code(&codec, &order);
    channel_end(channel);
}

static void write_server_seeds(const char *folder)
{
    static Client client;
    int ends[2] = {-1, -1};
    scratch_require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0, "socketpair");
    client_start(&client, ends[0], client_hello("Three", NULL, false), 0);
    client_enter(&client, (RoomName){"other"});
    save_pieces(folder, "hello", STRANGER, &client, ends);
    client_wish(
        &client,
        (Wishes){.vote = {VOTE_CUP, 0}, .rules = {FORMAT_KNOCKOUT, .items = true}, .players = 1});
    client_ready(&client, true);
    for (int i = 1; i <= 8; i++)
        client_drive(&client,
                     (Controls){.throttle = CONTROLS_FULL, .rescue = true, .steer = (int8_t)i},
                     false);
    save_pieces(folder, "race", 0, &client, ends);
    client_say(&client, "Hello");
    client_enter(&client, (RoomName){"other"});
    save_pieces(folder, "chat", 1, &client, ends);
    client_send_track(&client, builtin_source(SHORTEST_TRACK));
    save_pieces(folder, "track", 0, &client, ends);
    ask_the_boards(&client.channel);
    save_pieces(folder, "boards", 0, &client, ends);
    Replay trial = board_laps_trial(board_laps_doughnut(), 1, board_laps_driver(1));
    Buffer claim = board_laps_claim(board_laps_doughnut(), &trial);
    board_news_send_lap(&client.channel, &claim);
    save_pieces(folder, "lap", 0, &client, ends);
    fuzz_save_seed(folder, "boards/claim", &claim);
    replayfile_free(&trial);
    for (int kind = 0; kind < ORDER_KINDS; kind++) {
        send_order(&client.channel, (OrderKind)kind, "name One");
        save_pieces(folder, scratch_format("order-%d", kind), STRANGER, &client, ends);
    }
    client_close(&client);
    (void)close(ends[1]);
}

void fuzz_write_wire_seeds(const char *folder)
{
    write_client_seed(folder);
    write_server_seeds(folder);
    leaderboards_wait(the_server()->leaderboards);
}
