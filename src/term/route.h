/* The way to the player's screen. tmux and screen answer status queries themselves, which hides a
 * slow link behind them, so inside them this finds the ssh connection and reads its send queue. */
#ifndef HAIRPIN_TERM_ROUTE_H
#define HAIRPIN_TERM_ROUTE_H

#include "os/tcp_queue.h"
#include "os/worker.h"
#include "term/multiplexer.h"
#include "term/pace.h"

enum { ROUTE_BUDGET_KBIT = 2000 }; /* for a link that cannot be measured, unless a setting says */

/* A search for the connection, which runs on a thread so that no frame waits for it. */
typedef struct {
    Worker worker;
    bool running;
    bool found;
    SshConnection connection;
    double next_at;
} RouteSearch;

typedef struct {
    bool remote, multiplexed;
    SshConnection connection;
    TcpQueue *queue; /* NULL if it cannot be read */
    RouteSearch search;
} Route;

/* Goes by the environment at first. The route must not be moved afterwards. */
void route_open(Route *route);

/* Call it for every frame. It follows a reattach, and is true when it has opened a connection
 * afresh. */
bool route_follow(Route *route, double now);

/* False if the connection cannot be read, or has just closed. */
bool route_progress(Route *route, TcpProgress *progress);

/* The limits to pace by. `cap_kbit` holds on any link, and `budget_kbit` on one that cannot be
 * measured. Either is 0 if the player has not set it. */
PaceLimits route_limits(const Route *route, int frames_per_second, int cap_kbit, int budget_kbit);

void route_close(Route *route);

#endif
