/* A TCP relay on loopback, in a process of its own, that can be made a slow link while it runs.
 * It reads from the server no faster than its rate, so the server's send queue grows. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_RELAY_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_RELAY_H

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int port;    /* that the client connects to */
    int control; /* a pipe to the process, which ends when that closes */
} Relay;

/* Carries one connection to a port on loopback, at first with no limit and no delay. */
Relay relay_start(int server_port);

/* A `kbit` of 0 is no limit. The round trip is in seconds. */
void relay_set(const Relay *relay, double kbit, double round_trip);

void relay_stop(const Relay *relay);

#endif
