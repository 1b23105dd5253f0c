/* One direction of a modelled link. Like ssh over TCP it takes whatever it is given, so a sender
 * that outruns it is never blocked, and only falls behind. Times are in seconds. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_LINK_MODEL_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_LINK_MODEL_H

#include <stdbool.h>

#include "base/buffer.h"

enum { WIRE_PACKET_MAX = 512 };

typedef struct {
    double sent_at, due_at;
    size_t size;
    char bytes[WIRE_PACKET_MAX];
} Packet;

/* Zeroed, it has no delay and no limit. */
typedef struct {
    double kbit, delay;
    double free_at;
    Buffer queue; /* of Packets */
} LinkModel;

void link_model_send(LinkModel *wire, const char *bytes, size_t size, double now);

/* When the next packet arrives; HUGE_VAL if there is none. */
double link_model_due(const LinkModel *wire);

/* Takes the next packet, if it has arrived. */
bool link_model_take(LinkModel *wire, double now, Packet *packet);

void link_model_free(LinkModel *wire);

#endif
