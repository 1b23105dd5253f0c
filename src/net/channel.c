#include "net/channel.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"

enum { SIZE_BYTES = 2, READ_BYTES = 4096 };

Codec channel_begin(Channel *channel, MessageKind kind)
{
    channel->begun = channel->out.size;
    pack_fixed(&channel->out, 0, SIZE_BYTES);
    pack_fixed(&channel->out, kind, 1);
    return codec_writer(&channel->out);
}

void channel_end(Channel *channel)
{
    const size_t size = channel->out.size - channel->begun - SIZE_BYTES;
    uint8_t *const head = (uint8_t *)channel->out.bytes + channel->begun;
    head[0] = (uint8_t)size;
    head[1] = (uint8_t)(size >> 8);
}

void channel_send_text(Channel *channel, MessageKind kind, const char *text)
{
    char fitted[MESSAGE_TEXT_SIZE];
    text_copy_printable(fitted, sizeof fitted, text);
    Codec codec = channel_begin(channel, kind);
    codec_text(&codec, fitted, sizeof fitted);
    channel_end(channel);
}

static bool is_passing(int failure)
{
    return failure == EAGAIN || failure == EINTR || failure == ENOBUFS || failure == ENOMEM;
}

void channel_flush(Channel *channel)
{
    if (channel->out.size == 0)
        return;
    const ssize_t count = send(channel->fd, channel->out.bytes, channel->out.size, MSG_NOSIGNAL);
    /* If the socket has closed, channel_receive will find that out, after reading any last
     * messages. */
    if (count >= 0 || !is_passing(errno))
        buffer_consume(&channel->out, count >= 0 ? (size_t)count : channel->out.size);
}

void channel_post(Channel *channel)
{
    channel_end(channel);
    channel_flush(channel);
}

void channel_feed(Channel *channel, Buffer *messages)
{
    channel_flush(channel);
    while (messages->size > 0 && channel->out.size == 0) {
        Codec head = codec_reader(messages->bytes, messages->size);
        const size_t size = SIZE_BYTES + (size_t)unpack_fixed(&head.in, SIZE_BYTES);
        buffer_add(&channel->out, messages->bytes, size);
        buffer_consume(messages, size);
        channel_flush(channel);
    }
    if (messages->size == 0)
        buffer_free(messages);
}

bool channel_receive(Channel *channel)
{
    char bytes[READ_BYTES];
    const ssize_t count = recv(channel->fd, bytes, sizeof bytes, 0);
    if (count <= 0) {
        channel->ended = count == 0 || !is_passing(errno);
        return false;
    }
    if (channel->taken > 0)
        buffer_consume(&channel->in, channel->taken);
    channel->taken = 0;
    buffer_add(&channel->in, bytes, (size_t)count);
    return true;
}

ChannelNews channel_take(Channel *channel, size_t most, Message *message)
{
    if (channel->in.size - channel->taken < SIZE_BYTES)
        return CHANNEL_NOTHING;
    Codec rest =
        codec_reader(channel->in.bytes + channel->taken, channel->in.size - channel->taken);
    const size_t size = (size_t)unpack_fixed(&rest.in, SIZE_BYTES);
    if (size == 0 || size > most)
        return CHANNEL_BAD_SIZE;
    if (!unpack_has(&rest.in, size))
        return CHANNEL_NOTHING;
    rest.in.end = rest.in.at + size;
    message->kind = (int)unpack_fixed(&rest.in, 1);
    message->body = rest;
    channel->taken += SIZE_BYTES + size;
    return CHANNEL_MESSAGE;
}

bool channel_is_sound(const Message *message, Error *error)
{
    return codec_done(&message->body) ||
           FAIL(error, "it sent a malformed message of kind %d", message->kind);
}

bool channel_unknown(const Message *message, Error *error)
{
    return FAIL(error, "it sent a message of unknown kind %d", message->kind);
}

void channel_close(Channel *channel)
{
    if (channel->fd >= 0)
        (void)close(channel->fd);
    buffer_free(&channel->in);
    buffer_free(&channel->out);
    *channel = (Channel){.fd = -1, .ended = true};
}
