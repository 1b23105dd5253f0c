/* A real 'hairpin serve' with 256 clients in 32 rooms, each a process that drives by autopilot.
 * Every room has items on and mixed vehicles. Between them they race every built-in track, some in
 * reverse, today's, and tracks that their players send. All the while, others send the laps of
 * their trials to be verified. */
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/names.h"
#include "bot/driver.h"
#include "net/dial.h"
#include "os/clock.h"
#include "os/socket.h"
#include "support/board_laps.h"
#include "support/child.h"
#include "support/scratch.h"
#include "track/builtin.h"
#include "track/daily.h"
#include "workshop/generate/generate.h"

enum { ROOMS = 32, CLIENTS = ROOMS * RACE_RACERS_MAX, SECONDS = 60, LAPS = 20 };
enum { ROOMS_WITH_SENT_TRACKS = 4 };
enum { CLAIMS_A_SECOND = 4, CLAIMS = CLAIMS_A_SECOND * SECONDS, TRIAL_LAPS = 3 };
enum { BINS = 2000, BINS_PER_MS = 10 };
static const double GATHER_PATIENCE = 60;

/* Shared by all the processes. */
typedef struct {
    atomic_int racing, lost;
    atomic_int items_used;
    atomic_int claims_sent, claims_placed, slowest_verdict; /* ms */
    atomic_bool measuring;
    atomic_long states, skipped;
    atomic_long by_time[BINS], by_steps[BINS];
} Tally;

typedef struct {
    double times[MESSAGE_SERIALS];
    int ticks[MESSAGE_SERIALS];
    int applied; /* the serial */
    int tick;
    ItemKind held;
} Sent;

static void count_step(Tally *tally, Sent *sent, const Client *client)
{
    const int tick = client->now.race.tick;
    tally->racing += sent->tick <= 0 && tick > 0;
    tally->states += tally->measuring;
    tally->skipped += tally->measuring ? tick - sent->tick - 1 : 0;
    sent->tick = tick;
    const ItemKind held = client->now.race.kit.state.hands[client->lineup.yours].held;
    tally->items_used += tally->measuring && sent->held != ITEM_NONE && held == ITEM_NONE;
    sent->held = held;
    while (sent->applied != client->now.serials[client->lineup.yours]) {
        sent->applied = (sent->applied + 1) % MESSAGE_SERIALS;
        const double ms = (clock_now() - sent->times[sent->applied]) * 1000;
        tally->by_time[lesser_int((int)ceil(ms * BINS_PER_MS), BINS - 1)] += tally->measuring;
        tally->by_steps[lesser_int(tick - sent->ticks[sent->applied], BINS - 1)] +=
            tally->measuring;
    }
}

static void drive(Tally *tally, Client *client)
{
    Driver driver = driver_autopilot();
    Sent sent = {0};
    for (ClientNews news; (news = client_news(client, clock_now())) != CLIENT_LOST;) {
        if (news == CLIENT_NOTHING)
            socket_wait(client->channel.fd, 1);
        if (news != CLIENT_STEP)
            continue;
        count_step(tally, &sent, client);
        const int next = (client->drive.serial + 1) % MESSAGE_SERIALS;
        sent.times[next] = clock_now();
        sent.ticks[next] = sent.tick;
        client_drive(
            client,
            driver_controls(&driver, &client->now.race, client->lineup.yours, &client->line),
            false);
    }
    tally->lost += tally->measuring;
}

static void wish(Client *client, int room, int seat)
{
    const int builtins = names_count(builtin_track_name);
    TrackInfo road = {0};
    plan_allow_all(&road);
    Wishes wishes = {.vote = {VOTE_BUILTIN, room % builtins},
                     .vehicle = vehicle_index(road.vehicles[seat % road.vehicle_count]),
                     .rules = {FORMAT_CIRCUIT, LAPS, DIFFICULTY_NORMAL, true, room >= builtins},
                     .players = RACE_RACERS_MAX};
    if (room == builtins)
        wishes.vote = (Vote){VOTE_DAILY, daily_day_at(clock_wall())};
    if (room >= ROOMS - ROOMS_WITH_SENT_TRACKS) {
        Track track = generate_track((Recipe){(uint64_t)room, GENERATE_LONG, GENERATE_ANY});
        const Source text = {"", track.text, track.text_size};
        wishes.vote = vote_for_file(text);
        client_send_track(client, text);
        track_free(&track);
    }
    client_wish(client, wishes);
}

static _Noreturn void be_client(Tally *tally, const char *socket, int index)
{
    static Client client;
    const int room = index / RACE_RACERS_MAX;
    RoomName name;
    Error error;
    if (!message_room_name(&name, scratch_format("room%d", room), &error) ||
        !dial_server(&client, socket, client_hello(scratch_format("Load %d", index), NULL, false),
                     &error)) {
        (void)fprintf(stderr, "%s\n", error.text);
        _exit(1);
    }
    client_enter(&client, name);
    wish(&client, room, index % RACE_RACERS_MAX);
    client_ready(&client, true);
    drive(tally, &client);
    _exit(0);
}

static bool can_be_raced(BoardId id)
{
    Track track;
    if (!board_id_track(id, &track, &(Error){0}))
        return false;
    const bool on_road = !track.info.air;
    track_free(&track);
    return on_road;
}

static BoardId next_board(int *index)
{
    for (BoardId id;;) {
        if (!board_id_at(&id, (*index)++, clock_wall()))
            *index = 0;
        else if (can_be_raced(id))
            return id;
    }
}

/* Each is a trial of its own, by another driver, on the roads' boards in turn. */
static void drive_trials(Buffer claims[CLAIMS])
{
    int index = 0;
    for (int i = 0; i < CLAIMS; i++) {
        const BoardId id = next_board(&index);
        Replay replay = board_laps_trial(id, TRIAL_LAPS, board_laps_driver((uint64_t)i + 1));
        claims[i] = board_laps_claim(id, &replay);
        replayfile_free(&replay);
    }
}

/* As the game does, it connects for the one lap. */
static void send_claim(Tally *tally, const char *socket, const Buffer *claim)
{
    static Client client;
    const Hello hello = client_hello(scratch_format("Trial %d", ++tally->claims_sent), NULL, false);
    const Verdict *const verdict = &client.board_news.verdict;
    const double began = clock_now();
    Error error;
    scratch_require(dial_server(&client, socket, hello, &error), error.text);
    board_news_send_lap(&client.channel, claim);
    for (ClientNews news; !client.board_news.has_verdict &&
                          (news = client_news(&client, clock_now())) != CLIENT_LOST;)
        if (news == CLIENT_NOTHING)
            socket_wait(client.channel.fd, 1);
    if (client.board_news.has_verdict && verdict->kind == VERDICT_PLACED)
        tally->claims_placed++;
    else
        (void)fprintf(stderr, "a lap was not placed: %s%s\n", verdict->reason, client.said.text);
    tally->slowest_verdict =
        greater_int(tally->slowest_verdict, round_int((clock_now() - began) * 1000));
    client_close(&client);
}

/* Takes SECONDS. */
static void send_claims(Tally *tally, const char *socket, const Buffer claims[CLAIMS])
{
    const double start = clock_now();
    for (int i = 0; i < CLAIMS && clock_now() < start + SECONDS; i++) {
        send_claim(tally, socket, &claims[i]);
        socket_wait(-1, greater(0, start + (i + 1.0) / CLAIMS_A_SECOND - clock_now()));
    }
}

static int percentile(const atomic_long bins[], double share)
{
    long total = 0;
    for (int i = 0; i < BINS; i++)
        total += bins[i];
    int bin = 0;
    for (long seen = bins[0]; (double)seen < share * (double)total;)
        seen += bins[++bin];
    return bin;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static void report(const Tally *tally, const struct rusage *usage, const char *log)
{
    const char *const steps = strstr(log, "stopped after");
    printf("%d clients in %d rooms for %d s, who used %d items\n", tally->racing, ROOMS, SECONDS,
           tally->items_used);
    printf("  trials of %d laps: %d sent, %d verified and placed; the slowest verdict took %d ms\n",
           TRIAL_LAPS, tally->claims_sent, tally->claims_placed, tally->slowest_verdict);
    printf("  server, start to end (goal: none missed): %s", steps != NULL ? steps : log);
    printf("  clients heard %ld steps and skipped %ld; %d were dropped\n", tally->states,
           tally->skipped, tally->lost);
    printf("  server's processor time, start-up included: %.3f of a core (goal: under 0.5)\n",
           (seconds_of(usage->ru_utime) + seconds_of(usage->ru_stime)) / SECONDS);
    printf("  server's peak memory: %.1f MiB (goal: under 64)\n", (double)usage->ru_maxrss / 1024);
    printf("  steps until a control is applied: median %d, p99 %d (goal: 2 or fewer)\n",
           percentile(tally->by_steps, 0.5), percentile(tally->by_steps, 0.99));
    printf("  ms until its client hears of that: median %.1f, p99 %.1f\n\n",
           percentile(tally->by_time, 0.5) / (double)BINS_PER_MS,
           percentile(tally->by_time, 0.99) / (double)BINS_PER_MS);
}

int main(void)
{
    Tally *const tally =
        mmap(NULL, sizeof *tally, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    scratch_require(tally != MAP_FAILED, "mmap");
    static Buffer claims[CLAIMS];
    drive_trials(claims);
    const char *const socket = scratch_path("socket");
    const char *const log = scratch_path("log");
    const pid_t server =
        child_start(HAIRPIN("serve", "--socket", socket), "/dev/null", "/dev/null", log);
    const double deadline = clock_now() + GATHER_PATIENCE;
    while (strstr(scratch_read(log), "listening") == NULL && clock_now() < deadline)
        socket_wait(-1, 0.05);
    for (int i = 0; i < CLIENTS; i++) {
        if (child_fork(NULL) == 0)
            be_client(tally, socket, i);
        socket_wait(-1, 0.02);
    }
    while (tally->racing < CLIENTS && clock_now() < deadline)
        socket_wait(-1, 0.05);
    tally->measuring = tally->racing == CLIENTS;
    if (tally->measuring)
        send_claims(tally, socket, claims);
    tally->measuring = false;

    struct rusage usage = {0};
    scratch_require(kill(server, SIGTERM) == 0 && wait4(server, NULL, 0, &usage) == server,
                    "ending the server");
    while (wait(NULL) > 0)
        continue;
    report(tally, &usage, scratch_read(log));
    return tally->racing == CLIENTS && tally->lost == 0 && tally->claims_placed == CLAIMS ? 0 : 1;
}
