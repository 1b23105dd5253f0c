#include "support/terminal/relay.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/scalar.h"
#include "os/clock.h"
#include "support/child.h"
#include "support/scratch.h"
#include "support/terminal/link_model.h"

static const double READ_AHEAD = 0.002; /* seconds; keeps the link busy from one poll to the next */
enum { RECEIVE_BUFFER = 4096 };

typedef struct {
    double kbit, round_trip;
} Speed;

typedef struct {
    int from, to;
    LinkModel link;
} Direction;

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

static void set_option(int fd, int level, int name, int value)
{
    (void)setsockopt(fd, level, name, &value, sizeof value);
}

static int connect_server(int port)
{
    const struct sockaddr_in address = loopback(port);
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    set_option(fd, SOL_SOCKET, SO_RCVBUF, RECEIVE_BUFFER);
    return connect(fd, (const struct sockaddr *)&address, sizeof address) == 0 ? fd : -1;
}

/* False when either end has closed. */
static bool carry(Direction *direction, bool readable)
{
    Packet packet;
    if (readable) {
        const ssize_t count = read(direction->from, packet.bytes, sizeof packet.bytes);
        if (count <= 0)
            return false;
        link_model_send(&direction->link, packet.bytes, (size_t)count, clock_now());
    }
    while (link_model_take(&direction->link, clock_now(), &packet))
        if (write(direction->to, packet.bytes, packet.size) != (ssize_t)packet.size)
            return false;
    return true;
}

static void run(int client, int server, int control)
{
    Direction down = {.from = server, .to = client};
    Direction up = {.from = client, .to = server};
    set_option(client, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(server, IPPROTO_TCP, TCP_NODELAY, 1);
    for (bool open = true; open;) {
        const bool has_room = down.link.free_at <= clock_now() + READ_AHEAD;
        const bool idle = down.link.queue.size == 0 && up.link.queue.size == 0 && has_room;
        struct pollfd watched[] = {
            {has_room ? server : -1, POLLIN, 0}, {client, POLLIN, 0}, {control, POLLIN, 0}};
        (void)poll(watched, COUNT_OF(watched), idle ? -1 : 1);
        open = carry(&down, watched[0].revents != 0) && carry(&up, watched[1].revents != 0);
        Speed speed;
        if (watched[2].revents == 0)
            continue;
        if (read(control, &speed, sizeof speed) != sizeof speed)
            break;
        down.link.kbit = speed.kbit;
        down.link.delay = up.link.delay = speed.round_trip / 2;
    }
}

Relay relay_start(int server_port)
{
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    int control[2] = {-1, -1};
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    scratch_require(listener >= 0 && bind(listener, (struct sockaddr *)&address, size) == 0 &&
                        getsockname(listener, (struct sockaddr *)&address, &size) == 0 &&
                        listen(listener, 1) == 0 && pipe(control) == 0 &&
                        fcntl(control[1], F_SETFD, FD_CLOEXEC) == 0,
                    "starting a relay");
    const pid_t pid = child_fork(NULL);
    if (pid == 0) {
        (void)close(control[1]);
        const int client = accept(listener, NULL, NULL);
        const int server = connect_server(server_port);
        if (client >= 0 && server >= 0)
            run(client, server, control[0]);
        /* Staying until it is stopped keeps relay_set from writing to a closed pipe. */
        (void)close(client);
        (void)close(server);
        for (Speed speed; read(control[0], &speed, sizeof speed) > 0;)
            continue;
        _exit(0);
    }
    (void)close(listener);
    (void)close(control[0]);
    return (Relay){pid, ntohs(address.sin_port), control[1]};
}

void relay_set(const Relay *relay, double kbit, double round_trip)
{
    const Speed speed = {kbit, round_trip};
    scratch_require(write(relay->control, &speed, sizeof speed) == sizeof speed, "the relay");
}

void relay_stop(const Relay *relay)
{
    (void)close(relay->control);
    (void)kill(relay->pid, SIGKILL);
    (void)waitpid(relay->pid, NULL, 0);
}
