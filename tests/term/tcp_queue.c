/* Reading the send queue of a real connection on loopback. */
#include "os/tcp_queue.h"

#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/terminal/expect.h"

/* The last is how sshd names a client that reaches its IPv6 socket by IPv4. */
static const struct {
    const char *listens_on, *named;
} ADDRESSES[] = {{"127.0.0.1", "127.0.0.1"}, {"::1", "::1"}, {"::ffff:127.0.0.1", "127.0.0.1"}};

typedef struct {
    int listener, client, server;
    const char *ends;
} Connection;

static const char *port_of(int fd)
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char port[16];
    ck_assert_int_eq(getsockname(fd, (struct sockaddr *)&address, &size), 0);
    ck_assert_int_eq(
        getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV),
        0);
    return scratch_format("%s", port);
}

/* A socket that is bound or connected to an address; -1 on failure. */
static int open_socket(const char *host, const char *port, bool connects)
{
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    struct addrinfo *address = NULL;
    if (getaddrinfo(host, port, &hints, &address) != 0)
        return -1;
    const int fd = socket(address->ai_family, SOCK_STREAM, 0);
    const bool ok = fd >= 0 && (connects ? connect(fd, address->ai_addr, address->ai_addrlen)
                                         : bind(fd, address->ai_addr, address->ai_addrlen)) == 0;
    freeaddrinfo(address);
    return ok ? fd : -1;
}

static bool open_connection(Connection *connection, int index)
{
    const char *const named = ADDRESSES[index].named;
    connection->listener = open_socket(ADDRESSES[index].listens_on, "0", false);
    if (connection->listener < 0 || listen(connection->listener, 1) != 0)
        return false;
    connection->client = open_socket(named, port_of(connection->listener), true);
    ck_assert_int_ge(connection->client, 0);
    connection->server = accept(connection->listener, NULL, NULL);
    connection->ends = scratch_format("%s %s %s %s", named, port_of(connection->client), named,
                                      port_of(connection->listener));
    return true;
}

static TcpProgress await_delivered(TcpQueue *queue, uint64_t delivered)
{
    TcpProgress progress;
    const double deadline = clock_now() + EXPECT_PATIENCE;
    do
        ck_assert(tcp_queue_read(queue, &progress) && clock_now() < deadline);
    while (progress.delivered != delivered);
    return progress;
}

START_TEST(bytes_count_as_delivered_once_they_are_read)
{
    Connection connection;
    if (!open_connection(&connection, _i)) {
        runner_skip("this host has no IPv6");
        return;
    }
    if (!expect_send_queues())
        return;
    TcpQueue *const queue = tcp_queue_open(connection.ends);
    TcpProgress start;
    ck_assert(queue != NULL && tcp_queue_read(queue, &start));
    char bytes[1000] = {0};
    ck_assert_int_eq(write(connection.server, bytes, sizeof bytes), sizeof bytes);
    ck_assert_int_eq(read(connection.client, bytes, 300), 300);
    ck_assert_uint_eq(await_delivered(queue, start.delivered + 300).written, start.written + 1000);

    /* The listener, which is still there, must not be taken for the connection. */
    ck_assert(close(connection.client) == 0 && close(connection.server) == 0);
    ck_assert(!tcp_queue_read(queue, &start));
    ck_assert_ptr_null(tcp_queue_open(connection.ends));
    tcp_queue_close(queue);
}
END_TEST

static const char *const MALFORMED[] = {"", "127.0.0.1 22", "localhost 1 localhost 2",
                                        "127.0.0.1 x 127.0.0.1 y", "::1 1 127.0.0.1 2"};

START_TEST(a_malformed_connection_is_not_opened)
{
    ck_assert_ptr_null(tcp_queue_open(MALFORMED[_i]));
}
END_TEST

RUNNER_SUITE(tcp_queue_suite)
{
    const RunnerTest tests[] = {
        {bytes_count_as_delivered_once_they_are_read, COUNT_OF(ADDRESSES)},
        {a_malformed_connection_is_not_opened, COUNT_OF(MALFORMED)},
        {NULL, 0},
    };
    return runner_suite("tcp-queue", tests);
}
