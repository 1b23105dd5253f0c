/* An order from the host to the server, and its reply. An order takes the place of a hello, and its
 * layout never changes, so that it passes between any two versions that have it. */
#ifndef HAIRPIN_NET_ORDER_H
#define HAIRPIN_NET_ORDER_H

#include "net/channel.h"

typedef enum {
    ORDER_GIVE_WAY = 0, /* to a server of another version or edition */
    ORDER_STATUS = 1,
    ORDER_BAN = 2,
    ORDER_STRIKE = 3, /* a ban that takes the player's times too */
    ORDER_UNBAN = 4,
    ORDER_GREETING = 5,
    ORDER_CHAT = 6,
    ORDER_KINDS
} OrderKind;

typedef struct {
    int version; /* of the sender, as in a Hello */
    uint64_t edition;
    int kind;
    char text[1024]; /* a ban's text, or a setting's value */
} Order;

typedef enum {
    ORDER_DONE,
    ORDER_REFUSED,
    ORDER_UNKNOWN, /* the server is hairpin 0.1, which takes no orders */
    ORDER_NO_SERVER,
} OrderOutcome;

/* An order from this build. The text must fit. */
Order order_make(OrderKind kind, const char *text);

void order_code(Codec *codec, Order *order);

/* For the server: sends the text to print, or with `error` the reason for refusing. */
void order_reply(Channel *channel, const Buffer *text, const Error *error);

/* Sends an order, and waits some seconds for the reply, whose text it adds to `reply`. The error is
 * set unless it was done. A server of another account is not asked. */
OrderOutcome order_send(const char *socket, Order order, Buffer *reply, Error *error);

#endif
