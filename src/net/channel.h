/* Messages over a socket that never blocks. Each is two bytes of size, a kind and a body. */
#ifndef HAIRPIN_NET_CHANNEL_H
#define HAIRPIN_NET_CHANNEL_H

#include "net/message.h"

typedef struct {
    int fd;
    Buffer in, out;
    size_t taken; /* bytes of `in` that have been taken as messages */
    size_t begun; /* where in `out` the message being written starts */
    bool ended;   /* the other end has closed, though `in` may still hold messages */
} Channel;

typedef struct {
    int kind; /* a MessageKind, if the sender keeps to the protocol */
    Codec body;
} Message;

typedef enum { CHANNEL_NOTHING, CHANNEL_MESSAGE, CHANNEL_BAD_SIZE } ChannelNews;

/* Starts a message, which is written through the codec and closed by channel_end. */
Codec channel_begin(Channel *channel, MessageKind kind);
void channel_end(Channel *channel);

void channel_send_text(Channel *channel, MessageKind kind, const char *text);

/* Writes what the socket will take. */
void channel_flush(Channel *channel);

/* Closes a message as channel_end does, and flushes. */
void channel_post(Channel *channel);

/* Moves whole messages from the front of a buffer for as long as the socket takes them, so that
 * little waits in the channel. */
void channel_feed(Channel *channel, Buffer *messages);

/* Reads from the socket once, which invalidates any message taken before. True if any bytes
 * came. */
bool channel_receive(Channel *channel);

/* Takes the next complete message. `most` is the largest size allowed. */
ChannelNews channel_take(Channel *channel, size_t most, Message *message);

/* For the receiver of a message. Each fails with the reason to drop its sender: that the message
 * did not read whole, or that its kind is not known. */
bool channel_is_sound(const Message *message, Error *error);
bool channel_unknown(const Message *message, Error *error);

void channel_close(Channel *channel);

#endif
