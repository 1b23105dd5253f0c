/* Reads how far another process's TCP connection has got, through Linux's sock_diag, which any user
 * may ask. It sends nothing on the connection and never waits. Elsewhere nothing can be opened. */
#ifndef HAIRPIN_OS_TCP_QUEUE_H
#define HAIRPIN_OS_TCP_QUEUE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct TcpQueue TcpQueue;

/* Bytes from this host's end, since the connection began. */
typedef struct {
    uint64_t written;
    uint64_t delivered; /* acknowledged; and also read, if the other end is on this host too */
} TcpProgress;

/* `ends` is spelt as SSH_CONNECTION is: the peer's address and port, and then this host's, in IPv4
 * or IPv6. NULL if there is no such connection, or it cannot be read. */
TcpQueue *tcp_queue_open(const char *ends);

/* False once the connection has closed. */
bool tcp_queue_read(TcpQueue *queue, TcpProgress *progress);

/* Takes NULL too. */
void tcp_queue_close(TcpQueue *queue);

#endif
