/* Measures a link by how its TCP connection's send queue empties, for when a multiplexer answers
 * the status queries that term/link relies on. Sizes and rates are in the game's own bytes, which
 * the multiplexer and ssh turn into some other number. Times are in seconds. */
#ifndef HAIRPIN_TERM_SEND_QUEUE_H
#define HAIRPIN_TERM_SEND_QUEUE_H

#include "os/tcp_queue.h"

enum { SEND_QUEUE_FRAMES_MAX = 128 };

typedef struct {
    double sent_at, bytes;
    bool alone;   /* the queue was empty when it was sent */
    bool placed;  /* a reading has been taken since it was sent */
    uint64_t end; /* how much the connection had been given by that reading */
} QueuedFrame;

/* Starts zeroed, and takes no notice of frames until its first reading. */
typedef struct {
    QueuedFrame frames[SEND_QUEUE_FRAMES_MAX]; /* those not yet delivered, oldest first */
    int count;
    double read_at, delivered_at;
    double round_trip;             /* the least since a frame was last sent alone */
    bool busy;                     /* frames have been waiting for the link ... */
    double busy_since, busy_bytes; /* ... since then, and it has delivered this much */
    int busy_deliveries;
    double capacity;  /* bytes a second when it was last busy; 0 if it has never been */
    double clear_for; /* how long it has carried frames since then with none waiting */
} SendQueue;

void send_queue_sent(SendQueue *queue, double bytes, double now);
void send_queue_read(SendQueue *queue, TcpProgress progress, double now);

/* The rate to send at, or 0 if nothing limits it. Only sending more can show that a link has become
 * faster, so this rises above the capacity, slowly at first, until frames wait again. */
double send_queue_rate(const SendQueue *queue);

/* How long a byte written now would wait for the link. */
double send_queue_backlog(const SendQueue *queue, double now);

/* How long frames have been queued with none delivered. */
double send_queue_silence(const SendQueue *queue);

#endif
