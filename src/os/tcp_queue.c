#include "config.h"

#include "os/tcp_queue.h"

#include <stdlib.h>

#if defined(HAVE_LINUX_SOCK_DIAG_H) && defined(HAVE_STRUCT_TCP_INFO_TCPI_BYTES_ACKED)

#include <netdb.h>
#include <netinet/in.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <linux/tcp.h>

#include "base/memory.h"

/* TCP_ESTABLISHED, whose header clashes with linux/tcp.h. */
enum { STATE_ESTABLISHED = 1 };

typedef struct {
    uint8_t family;
    uint16_t port;       /* in network order */
    uint32_t address[4]; /* the same */
    uint32_t interface;  /* of a link-local address */
} Endpoint;

typedef struct {
    uint64_t acknowledged;
    uint32_t unacknowledged, unread;
} SocketCounts;

struct TcpQueue {
    int netlink;
    Endpoint local, peer;
    bool peer_is_local;
};

static bool parse_endpoint(const char *address, const char *port, Endpoint *end)
{
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                                   .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    if (getaddrinfo(address, port, &hints, &found) != 0)
        return false;
    if (found->ai_family == AF_INET) {
        struct sockaddr_in four;
        memcpy(&four, found->ai_addr, sizeof four);
        *end = (Endpoint){AF_INET, four.sin_port, {four.sin_addr.s_addr}, 0};
    } else {
        struct sockaddr_in6 six;
        memcpy(&six, found->ai_addr, sizeof six);
        *end = (Endpoint){AF_INET6, six.sin6_port, {0}, six.sin6_scope_id};
        memcpy(end->address, &six.sin6_addr, sizeof end->address);
    }
    freeaddrinfo(found);
    return true;
}

static bool send_request(int netlink, const Endpoint *from, const Endpoint *to)
{
    struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 body;
    } request = {
        {.nlmsg_len = sizeof request,
         .nlmsg_type = SOCK_DIAG_BY_FAMILY,
         .nlmsg_flags = NLM_F_REQUEST},
        {.sdiag_family = from->family,
         .sdiag_protocol = IPPROTO_TCP,
         .idiag_ext = 1U << (INET_DIAG_INFO - 1),
         .idiag_states = 1U << STATE_ESTABLISHED,
         .id = {.idiag_sport = from->port,
                .idiag_dport = to->port,
                .idiag_if = from->interface != 0 ? from->interface : to->interface,
                .idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}}},
    };
    memcpy(request.body.id.idiag_src, from->address, sizeof from->address);
    memcpy(request.body.id.idiag_dst, to->address, sizeof to->address);
    return send(netlink, &request, sizeof request, 0) == (ssize_t)sizeof request;
}

/* Finds tcp_info among a reply's attributes. Its size depends on the kernel's version. */
static bool find_acknowledged(const char *attributes, size_t size, uint64_t *acknowledged)
{
    const size_t offset = sizeof(struct nlattr) + offsetof(struct tcp_info, tcpi_bytes_acked);
    for (size_t at = 0; at + offset + sizeof *acknowledged <= size;) {
        struct nlattr attribute;
        memcpy(&attribute, attributes + at, sizeof attribute);
        if (attribute.nla_len < sizeof attribute)
            return false;
        if (attribute.nla_type == INET_DIAG_INFO) {
            memcpy(acknowledged, attributes + at + offset, sizeof *acknowledged);
            return attribute.nla_len >= offset + sizeof *acknowledged;
        }
        at += NLMSG_ALIGN((size_t)attribute.nla_len);
    }
    return false;
}

/* The kernel has replied by the time that send returns. */
static bool look_up(int netlink, const Endpoint *from, const Endpoint *to, SocketCounts *counts)
{
    struct {
        struct nlmsghdr header;
        struct inet_diag_msg body;
        char attributes[2048];
    } reply;
    const size_t fixed = sizeof reply.header + sizeof reply.body;
    const ssize_t size =
        send_request(netlink, from, to) ? recv(netlink, &reply, sizeof reply, 0) : -1;
    /* For a connection that has gone, the kernel describes the socket that listens on its port. */
    if (size < (ssize_t)fixed || reply.header.nlmsg_type != SOCK_DIAG_BY_FAMILY ||
        reply.body.idiag_state != STATE_ESTABLISHED)
        return false;
    counts->unacknowledged = reply.body.idiag_wqueue;
    counts->unread = reply.body.idiag_rqueue;
    return find_acknowledged(reply.attributes, (size_t)size - fixed, &counts->acknowledged);
}

TcpQueue *tcp_queue_open(const char *ends)
{
    char words[4][64];
    Endpoint peer;
    Endpoint local;
    if (sscanf(ends, "%63s %63s %63s %63s", words[0], words[1], words[2], words[3]) != 4 ||
        !parse_endpoint(words[0], words[1], &peer) || !parse_endpoint(words[2], words[3], &local))
        return NULL;
    const int netlink =
        socket(AF_NETLINK, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
    if (netlink < 0)
        return NULL;
    SocketCounts counts;
    if (!look_up(netlink, &local, &peer, &counts)) {
        (void)close(netlink);
        return NULL;
    }
    TcpQueue *const queue = NEW(TcpQueue, 1);
    *queue = (TcpQueue){netlink, local, peer, look_up(netlink, &peer, &local, &counts)};
    return queue;
}

bool tcp_queue_read(TcpQueue *queue, TcpProgress *progress)
{
    SocketCounts sender;
    SocketCounts receiver = {0};
    if (!look_up(queue->netlink, &queue->local, &queue->peer, &sender) ||
        (queue->peer_is_local && !look_up(queue->netlink, &queue->peer, &queue->local, &receiver)))
        return false;
    progress->written = sender.acknowledged + sender.unacknowledged;
    progress->delivered =
        sender.acknowledged > receiver.unread ? sender.acknowledged - receiver.unread : 0;
    return true;
}

void tcp_queue_close(TcpQueue *queue)
{
    if (queue != NULL)
        (void)close(queue->netlink);
    free(queue);
}

#else

TcpQueue *tcp_queue_open(const char *ends)
{
    (void)ends;
    return NULL;
}

bool tcp_queue_read(TcpQueue *queue, TcpProgress *progress)
{
    (void)queue;
    *progress = (TcpProgress){0};
    return false;
}

void tcp_queue_close(TcpQueue *queue)
{
    free(queue);
}

#endif
