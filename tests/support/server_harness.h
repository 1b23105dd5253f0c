/* The real server on a real socket, in the test's own process, where the test decides when it
 * steps. Its players are real clients in that process too, and their time is simulated. */
#ifndef HAIRPIN_TESTS_SUPPORT_SERVER_HARNESS_H
#define HAIRPIN_TESTS_SUPPORT_SERVER_HARNESS_H

#include "net/client.h"
#include "server/server.h"
#include "support/terminal/expect.h"

enum { DOUGHNUT = 1 }; /* the shortest track */

typedef struct {
    Client client;
    bool drives; /* as well as the best bot, but with no word to the server that it is one */
    bool deaf;   /* it reads nothing */
    Driver driver;
    int heard[CLIENT_LOST + 1]; /* how much news of each kind */
} TestClient;

/* Steps until a condition holds, for at most ten minutes of simulated time. */
#define PLAY_UNTIL(condition)                                                                      \
    for (int steps_left = 600 * SPORT_STEPS_PER_SECOND; !(condition); server_harness_step())       \
    server_harness_require(steps_left-- > 0, #condition, __LINE__)

void server_harness_require(bool ok, const char *awaited, int line);

/* Where a child process looks for its account's own server. */
const char *server_harness_socket(void);

/* Where a child process keeps its files, and the server its leaderboard. */
Store *server_harness_store(void);

Server *server_harness_open(void);

/* Closes every player too. */
void server_harness_close(void);

/* From now on a step does not wait for the rooms' threads, just as a real server does not. */
void server_harness_hasten(void);

/* One step of the server, after which every player reads and drives. */
void server_harness_step(void);
void server_harness_run(double seconds);

/* A vote for so many laps of a built-in track. */
static inline Wishes server_harness_wishes(int track, int laps)
{
    Wishes wishes = message_usual_wishes();
    wishes.vote = (Vote){VOTE_BUILTIN, track};
    wishes.rules.laps = laps;
    return wishes;
}

/* Players who come from now on are at this terminal. It starts as 0, which is an unknown one. */
void server_harness_use_terminal(pid_t number);

/* A player who has said hello, and has heard the answer. */
TestClient *server_harness_greet(Hello hello);

/* The same, and then asks for a room, voting for one lap of the shortest track. */
TestClient *server_harness_enter(Hello hello, const char *room);
TestClient *server_harness_join(const char *name);

/* Marks a player ready, and waits for the first step of a race with them in it. */
void server_harness_start(TestClient *player);

void server_harness_hang_up(TestClient *player);

static inline const Racer *server_harness_racer(const TestClient *player)
{
    return &player->client.now.race.racers[player->client.lineup.yours];
}

/* For clients that are processes: one step on the real clock, once they have read the last. */
void server_harness_serve(void);

/* AWAIT, with the server stepping. */
#define SERVE_UNTIL(pty, condition) AWAIT(pty, (condition) || (server_harness_serve(), false))

#endif
