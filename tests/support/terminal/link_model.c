#include "support/terminal/link_model.h"

#include <string.h>

#include "base/scalar.h"

static const double BYTES_PER_KBIT = 125;

void link_model_send(LinkModel *wire, const char *bytes, size_t size, double now)
{
    for (size_t done = 0; done < size; done += WIRE_PACKET_MAX) {
        Packet packet = {now,
                         .size = size - done < WIRE_PACKET_MAX ? size - done : WIRE_PACKET_MAX};
        memcpy(packet.bytes, bytes + done, packet.size);
        wire->free_at = greater(wire->free_at, now);
        if (wire->kbit > 0)
            wire->free_at += (double)packet.size / (wire->kbit * BYTES_PER_KBIT);
        packet.due_at = wire->free_at + wire->delay;
        buffer_add(&wire->queue, (const char *)&packet, sizeof packet);
    }
}

double link_model_due(const LinkModel *wire)
{
    double due_at = HUGE_VAL;
    if (wire->queue.size > 0)
        memcpy(&due_at, wire->queue.bytes + offsetof(Packet, due_at), sizeof due_at);
    return due_at;
}

bool link_model_take(LinkModel *wire, double now, Packet *packet)
{
    if (wire->queue.size == 0 || link_model_due(wire) > now)
        return false;
    memcpy(packet, wire->queue.bytes, sizeof *packet);
    buffer_consume(&wire->queue, sizeof *packet);
    return true;
}

void link_model_free(LinkModel *wire)
{
    buffer_free(&wire->queue);
}
