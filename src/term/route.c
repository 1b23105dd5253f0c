#include "term/route.h"

#include <string.h>
#include <unistd.h>

#include "base/scalar.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/environment.h"

static const double BYTES_PER_KBIT = 125;
static const double LOCAL_KBIT = 4000; /* for a terminal on this host that does not answer */
/* Seconds between searches. A host with many processes is searched less often, so that searching
 * takes only this share of the time. */
static const double SEARCH_EVERY_MIN = 1, SEARCH_EVERY_MAX = 4, SEARCH_SHARE = 0.001;

static bool is_set(const char *name)
{
    return *environment_get(name) != '\0';
}

static void watch_connection(Route *route, SshConnection connection)
{
    tcp_queue_close(route->queue);
    route->connection = connection;
    route->queue = tcp_queue_open(connection.ends);
}

void route_open(Route *route)
{
    const char *const type = environment_get("TERM");
    *route = (Route){
        .remote = is_set("SSH_CONNECTION") || is_set("SSH_CLIENT") || is_set("SSH_TTY"),
        .multiplexed = is_set("TMUX") || is_set("STY") || text_starts(type, "screen") ||
                       text_starts(type, "tmux"),
    };
    SshConnection inherited;
    text_copy_printable(inherited.ends, sizeof inherited.ends, environment_get("SSH_CONNECTION"));
    if (route->multiplexed)
        watch_connection(route, inherited);
}

static void run_search(void *context)
{
    RouteSearch *const search = context;
    const double started_at = clock_now();
    search->found = multiplexer_find_connection(getpid(), &search->connection);
    search->next_at = started_at + clamp((clock_now() - started_at) / SEARCH_SHARE,
                                         SEARCH_EVERY_MIN, SEARCH_EVERY_MAX);
}

bool route_follow(Route *route, double now)
{
    RouteSearch *const search = &route->search;
    if (!route->multiplexed || worker_busy(&search->worker))
        return false;
    if (!search->running) {
        search->running = now >= search->next_at;
        if (search->running)
            worker_start(&search->worker, run_search, search);
        return false;
    }
    worker_wait(&search->worker);
    search->running = false;
    const bool same = strcmp(search->connection.ends, route->connection.ends) == 0;
    /* A connection that could not be read before is tried again. */
    if (!search->found || (same && route->queue != NULL))
        return false;
    route->remote = search->connection.ends[0] != '\0';
    watch_connection(route, search->connection);
    return true;
}

bool route_progress(Route *route, TcpProgress *progress)
{
    if (route->queue != NULL && tcp_queue_read(route->queue, progress))
        return true;
    tcp_queue_close(route->queue);
    route->queue = NULL;
    return false;
}

PaceLimits route_limits(const Route *route, int frames_per_second, int cap_kbit, int budget_kbit)
{
    if (cap_kbit > 0)
        return (PaceLimits){frames_per_second, cap_kbit * BYTES_PER_KBIT,
                            cap_kbit * BYTES_PER_KBIT};
    const double budget = (budget_kbit > 0 ? budget_kbit : ROUTE_BUDGET_KBIT) * BYTES_PER_KBIT;
    const bool hidden = route->remote && route->multiplexed && route->queue == NULL;
    return (PaceLimits){
        .frames_per_second = frames_per_second,
        .budget = hidden ? budget : 0,
        .blind_budget = route->remote || budget_kbit > 0 ? budget : LOCAL_KBIT * BYTES_PER_KBIT,
    };
}

void route_close(Route *route)
{
    worker_wait(&route->search.worker);
    tcp_queue_close(route->queue);
}
