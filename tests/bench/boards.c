/* A real 'hairpin serve' whose boards hold 10,000 players: how soon they open, what a lap costs,
 * and whether any of it makes a step late. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#include "base/memory.h"
#include "base/names.h"
#include "boards/lap_claim.h"
#include "modes/boards/leaderboard_screen.h"
#include "net/dial.h"
#include "os/clock.h"
#include "os/socket.h"
#include "support/board_laps.h"
#include "support/child.h"
#include "support/scratch.h"
#include "track/builtin.h"

enum { PLAYERS = 10000, RUNS = 21, GOAL_MS = 100, SENDERS = 64, BEST_TIME = 14000 };
static const double PATIENCE = 120;

typedef struct {
    double ms[RUNS];
    int count;
} Times;

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *what, Times times)
{
    qsort(times.ms, (size_t)times.count, sizeof(double), compare_times);
    printf("  %-58s %6.1f %6.1f\n", what, times.ms[times.count / 2], times.ms[times.count - 1]);
}

static void connect_as(Client *client, const char *name)
{
    Error error = {0};
    scratch_require(
        dial_server(client, scratch_path("socket"), client_hello(name, NULL, false), &error),
        error.text);
}

/* Reads until an answer has come, and clears its flag. */
static void await(Client *client, bool *flag)
{
    for (const double until = clock_now() + PATIENCE; !*flag;) {
        const ClientNews news = client_news(client, clock_now());
        scratch_require(news != CLIENT_LOST && clock_now() < until, client->said.text);
        if (news == CLIENT_NOTHING)
            socket_wait(client->channel.fd, 1);
    }
    *flag = false;
}

static bool shows(const Canvas *canvas, const char *text)
{
    const int length = (int)strlen(text);
    for (int at = 0; at + length <= canvas->width * canvas->height; at++) {
        int same = 0;
        while (same < length && canvas->cells[at + same].glyph == (uint32_t)text[same])
            same++;
        if (same == length)
            return true;
    }
    return false;
}

/* From the key in the menu, with no connection yet, to a picture of today's board. */
static double opening_ms(void)
{
    static App app;
    Canvas canvas = {0};
    Error error = {0};
    Arguments arguments = arguments_default();
    const Settings settings = settings_default();
    arguments.socket = scratch_path("socket");
    app_start(&app, &settings, NULL);
    app_resize(&app, 80, 24, (Look){true, .depth = DEPTH_RICH, .aspect = 2});
    const double start = clock_now();
    Screen *const screen = leaderboard_screen_dial(&app, &arguments, &error);
    scratch_require(screen != NULL, error.text);
    app_push(&app, screen);
    do {
        socket_wait(app.feed->fd, canvas.cells != NULL);
        app.now = clock_now();
        scratch_require(app.now < start + PATIENCE, "the board");
        (void)app.feed->pump(app.feed, &app);
        (void)app_update(&app);
        canvas_begin(&canvas, 80, 24, app.look);
        app_draw(&app, &canvas);
    } while (!shows(&canvas, "Driver 3"));
    const double ms = 1000 * (clock_now() - start);
    app_finish(&app);
    canvas_free(&canvas);
    return ms;
}

static void time_openings(const char *what, double pause)
{
    Times times = {0};
    for (; times.count < RUNS; socket_wait(-1, pause))
        times.ms[times.count++] = opening_ms();
    print_times(what, times);
}

static void time_request(const char *what, MessageKind kind, BoardAsk ask, int runs)
{
    static Client client;
    BoardNews *const news = &client.board_news;
    Times times = {0};
    connect_as(&client, "Reader");
    for (; times.count < runs; socket_wait(-1, 0.007)) {
        const double start = clock_now();
        if (kind == MESSAGE_ASK_ARRIVAL)
            board_news_ask_arrival(&client.channel);
        else
            (kind == MESSAGE_ASK_BOARD ? board_news_ask : board_news_ask_rivals)(&client.channel,
                                                                                 ask);
        await(&client, kind == MESSAGE_ASK_ARRIVAL ? &news->has_arrival
                       : kind == MESSAGE_ASK_BOARD ? &news->has_board
                                                   : &news->has_rivals);
        times.ms[times.count++] = 1000 * (clock_now() - start);
    }
    print_times(what, times);
    client_close(&client);
}

static Buffer claim_of(BoardId id, int laps, uint64_t seed)
{
    Replay replay = board_laps_trial(id, laps, board_laps_driver(seed));
    const Buffer claim = board_laps_claim(id, &replay);
    replayfile_free(&replay);
    return claim;
}

static void expect_placed(Client *client)
{
    await(client, &client->board_news.has_verdict);
    scratch_require(client->board_news.verdict.kind == VERDICT_PLACED, "a lap was not placed");
    client_close(client);
}

static void time_laps(void)
{
    static Client client;
    Times times = {0};
    while (times.count < RUNS) {
        Buffer claim = claim_of(board_laps_doughnut(), 3, (uint64_t)times.count + 1);
        connect_as(&client, scratch_format("Lapper %d", times.count));
        const double start = clock_now();
        board_news_send_lap(&client.channel, &claim);
        expect_placed(&client);
        times.ms[times.count++] = 1000 * (clock_now() - start);
        buffer_free(&claim);
    }
    print_times("a trial of three laps: sent, verified, saved and ranked", times);
}

static void time_opening_in_a_rush(void)
{
    Client *const clients = NEW(Client, SENDERS);
    Buffer claims[SENDERS];
    const BoardId id = board_id_daily(clock_wall());
    for (int i = 0; i < SENDERS; i++)
        claims[i] = claim_of(id, 3, 100 + (uint64_t)i);
    for (int i = 0; i < SENDERS; i++)
        connect_as(&clients[i], scratch_format("Rusher %d", i));
    for (int i = 0; i < SENDERS; i++)
        board_news_send_lap(&clients[i].channel, &claims[i]);
    time_openings(scratch_format("the same, while %d laps for that board are verified", SENDERS),
                  0);
    for (int i = 0; i < SENDERS; i++) {
        expect_placed(&clients[i]);
        buffer_free(&claims[i]);
    }
    free(clients);
}

static double processor_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void print_verifying(const char *track, int laps)
{
    const BoardId id = {.track = names_index(builtin_name, track),
                        .vehicle = vehicle_index(&car_vehicle)};
    Replay replay = board_laps_trial(id, laps, board_laps_driver(1));
    Buffer bytes = board_laps_claim(id, &replay);
    LapClaim claim;
    Ghost ghost;
    Error error = {0};
    const double start = processor_ms();
    scratch_require(lap_claim_read(&claim, (Source){"", bytes.bytes, bytes.size}, &error) &&
                        lap_claim_verify(&claim, &replay.track, &ghost, &error),
                    error.text);
    printf("  %d laps of %s, %.1f minutes in %.1f KiB: %.1f\n", laps, track,
           claim.steps * SPORT_DT / 60, (double)bytes.size / 1024, processor_ms() - start);
    ghost_free(&ghost);
    lap_claim_free(&claim);
    buffer_free(&bytes);
    replayfile_free(&replay);
}

/* Fills every board that can be driven, and the past days'. Two get all the ghosts that fit. */
static void fill_boards(void)
{
    Store store = {.data = path_format("%s", scratch_path("data/hairpin"))};
    const int64_t now = clock_wall();
    Replay replay = board_laps_trial(board_laps_doughnut(), 1, board_laps_driver(0));
    Ghost ghost;
    scratch_require(ghost_take(&ghost, &replay.recording, &replay.track), "a ghost");
    BoardId id;
    int count = 0;
    for (int i = 0; board_id_at(&id, i, now); i++) {
        Track track;
        if (!board_id_track(id, &track, &(Error){0}))
            continue;
        const bool haunted =
            board_id_same(id, board_laps_doughnut()) || board_id_same(id, board_id_daily(now));
        board_laps_crowd(&store, id, PLAYERS, BEST_TIME, haunted ? &ghost : NULL);
        track_free(&track);
        count++;
    }
    for (int64_t ago = 1; ago <= BOARD_DAYS_KEPT; ago++)
        board_laps_crowd(&store, board_id_daily(now - ago * BOARD_DAY_SECONDS), PLAYERS, BEST_TIME,
                         NULL);
    printf("With %d players on each of all %d boards and %d past days, ms  median  worst\n",
           PLAYERS, count, BOARD_DAYS_KEPT);
    ghost_free(&ghost);
    replayfile_free(&replay);
}

static pid_t start_server(const char *log)
{
    const double start = clock_now();
    const pid_t server = child_start(HAIRPIN("serve", "--socket", scratch_path("socket")),
                                     "/dev/null", "/dev/null", log);
    while (strstr(scratch_read(log), "listening") == NULL && clock_now() < start + PATIENCE)
        socket_wait(-1, 0.002);
    print_times("the server's start", (Times){{1000 * (clock_now() - start)}, 1});
    return server;
}

int main(void)
{
    static Client resident; /* it keeps the server stepping */
    const char *const log = scratch_path("log");
    const BoardAsk middle = {LIST_LAPS, board_laps_doughnut(), PLAYERS / 3};
    fill_boards();
    const pid_t server = start_server(log);
    connect_as(&resident, "Resident");
    time_openings(
        scratch_format("connecting, and drawing today's board (goal: %d or less)", GOAL_MS), 0.007);
    client_close(&resident);
    time_opening_in_a_rush();
    time_request("another page of a board", MESSAGE_ASK_BOARD, middle, RUNS);
    time_request("the ghosts of three rivals", MESSAGE_ASK_RIVALS, middle, RUNS);
    time_request("the past days' winners", MESSAGE_ASK_BOARD, (BoardAsk){.list = LIST_WINNERS}, 5);
    time_request("the ranking of thirty days", MESSAGE_ASK_BOARD, (BoardAsk){.list = LIST_RANKING},
                 5);
    time_request("an arrival's news, when every board has changed", MESSAGE_ASK_ARRIVAL, middle, 5);
    time_laps();

    struct rusage usage = {0};
    scratch_require(kill(server, SIGTERM) == 0 && wait4(server, NULL, 0, &usage) == server,
                    "ending the server");
    const char *const steps = strstr(scratch_read(log), "stopped after");
    printf("  server, start to end (goal: none late): %s",
           steps != NULL ? steps : scratch_read(log));
    printf("  server's peak memory: %.1f MiB (goal: under 64)\n", (double)usage.ru_maxrss / 1024);
    printf("Verifying a trial, ms of processor time\n");
    print_verifying("meadow", 3);
    print_verifying("humpback", 3);
    print_verifying("meadow", 15);
    printf("\n");
    return 0;
}
