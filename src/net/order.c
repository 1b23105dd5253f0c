#include "net/order.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/socket.h"

static const double PATIENCE = 10; /* seconds */
enum { PART_BYTES = 8192 };

/* The first byte of each message of a reply. */
typedef enum { PART_MORE = 0, PART_DONE = 1, PART_REFUSED = 2 } Part;

Order order_make(OrderKind kind, const char *text)
{
    Order order = {.version = MESSAGE_VERSION, .edition = message_edition(), .kind = (int)kind};
    text_copy_printable(order.text, sizeof order.text, text);
    return order;
}

void order_code(Codec *codec, Order *order)
{
    codec_int(codec, &order->version, 0, UINT16_MAX);
    codec_fixed(codec, &order->edition, 8);
    codec_int(codec, &order->kind, 0, UINT8_MAX);
    codec_text(codec, order->text, sizeof order->text);
}

static void send_part(Channel *channel, Part part, const char *bytes, size_t size)
{
    const Codec codec = channel_begin(channel, MESSAGE_HOST_REPLY);
    pack_fixed(codec.out, part, 1);
    pack_bytes(codec.out, bytes, size);
    channel_end(channel);
}

void order_reply(Channel *channel, const Buffer *text, const Error *error)
{
    for (size_t at = 0; at < text->size; at += PART_BYTES)
        send_part(channel, PART_MORE, text->bytes + at,
                  text->size - at < PART_BYTES ? text->size - at : PART_BYTES);
    const char *const reason = error != NULL ? error->text : "";
    send_part(channel, error != NULL ? PART_REFUSED : PART_DONE, reason, strlen(reason));
}

/* hairpin 0.1 says goodbye to anything but a hello. So does any server that is full. */
static OrderOutcome take_goodbye(Message *message, Error *error)
{
    char text[MESSAGE_TEXT_SIZE];
    codec_text(&message->body, text, sizeof text);
    const bool unknown = strstr(text, "did not begin with") != NULL;
    error_set(
        error, "%s",
        unknown
            ? "the server is hairpin 0.1, which takes no orders; see UPGRADING in hairpin-host(7)"
            : text);
    return unknown ? ORDER_UNKNOWN : ORDER_REFUSED;
}

/* False while there is more to come. */
static bool take_part(Message *message, Buffer *reply, OrderOutcome *outcome, Error *error)
{
    if (message->kind == MESSAGE_GOODBYE) {
        *outcome = take_goodbye(message, error);
        return true;
    }
    const uint64_t part = unpack_fixed(&message->body.in, 1);
    size_t size = 0;
    const char *const bytes = unpack_bytes(&message->body.in, &size);
    if (message->kind != MESSAGE_HOST_REPLY || !codec_done(&message->body) || part > PART_REFUSED) {
        error_set(error, "what listens there does not speak hairpin's protocol");
        return true;
    }
    if (part == PART_MORE)
        buffer_add(reply, bytes, size);
    else if (part == PART_DONE)
        *outcome = ORDER_DONE;
    else
        error_set(error, "%.*s", (int)size, bytes);
    return part != PART_MORE;
}

static OrderOutcome await_reply(Channel *channel, Buffer *reply, Error *error)
{
    OrderOutcome outcome = ORDER_REFUSED;
    for (const double until = clock_now() + PATIENCE; clock_now() < until;) {
        Message message;
        channel_flush(channel);
        if (channel_take(channel, MESSAGE_TO_CLIENT_MAX, &message) == CHANNEL_MESSAGE) {
            if (take_part(&message, reply, &outcome, error))
                return outcome;
        } else if (channel->ended) {
            error_set(error, "the server closed the connection without a word");
            return ORDER_NO_SERVER;
        } else if (!channel_receive(channel) && !channel->ended) {
            socket_wait(channel->fd, greater(0, until - clock_now()));
        }
    }
    error_set(error, "the server did not answer for %.0f seconds", PATIENCE);
    return outcome;
}

OrderOutcome order_send(const char *socket, Order order, Buffer *reply, Error *error)
{
    Channel channel = {.fd = socket_connect(socket, error)};
    if (channel.fd < 0 && errno != ENOENT && errno != ECONNREFUSED)
        return ORDER_REFUSED;
    if (channel.fd < 0) {
        error_set(error, "%s: no server is running there", socket);
        return ORDER_NO_SERVER;
    }
    OrderOutcome outcome = ORDER_REFUSED;
    Caller server;
    if (socket_identify(channel.fd, &server) && server.account == geteuid()) {
        Codec codec = channel_begin(&channel, MESSAGE_HOST_ORDER);
        order_code(&codec, &order);
        channel_end(&channel);
        outcome = await_reply(&channel, reply, error);
    } else {
        error_set(
            error,
            "%s: the server there is another account's, and takes orders only from that account",
            socket);
    }
    channel_close(&channel);
    return outcome;
}
