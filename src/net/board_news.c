#include "net/board_news.h"

#include <string.h>

static void send_ask(Channel *channel, MessageKind kind, BoardAsk ask)
{
    Codec codec = channel_begin(channel, kind);
    board_messages_ask(&codec, &ask);
    channel_post(channel);
}

void board_news_ask(Channel *channel, BoardAsk ask)
{
    send_ask(channel, MESSAGE_ASK_BOARD, ask);
}

void board_news_ask_rivals(Channel *channel, BoardAsk ask)
{
    send_ask(channel, MESSAGE_ASK_RIVALS, ask);
}

void board_news_ask_arrival(Channel *channel)
{
    (void)channel_begin(channel, MESSAGE_ASK_ARRIVAL);
    channel_post(channel);
}

void board_news_send_lap(Channel *channel, const Buffer *claim)
{
    buffer_add(channel_begin(channel, MESSAGE_LAP).out, claim->bytes, claim->size);
    channel_post(channel);
}

static void take_rivals(BoardNews *news, Codec *body)
{
    board_news_free(news);
    board_messages_rivals(body, &news->rivals);
    news->has_rivals = news->rivals.count == 0;
}

static void take_ghost(BoardNews *news, Codec *body)
{
    if (news->ghost_count >= news->rivals.count) {
        body->in.failed = true;
        return;
    }
    Ghost *const ghost = &news->ghosts[news->ghost_count];
    board_ghost_code(body, ghost);
    memcpy(ghost->name, news->rivals.names[news->ghost_count], sizeof ghost->name);
    ghost->shape = vehicle_at(news->rivals.ask.board.vehicle)->shape;
    news->has_rivals = ++news->ghost_count == news->rivals.count && codec_done(body);
}

void board_news_take(BoardNews *news, Message *message)
{
    Codec *const body = &message->body;
    if (message->kind == MESSAGE_BOARD) {
        board_messages_page(body, &news->page);
        news->has_board = codec_done(body);
    } else if (message->kind == MESSAGE_RIVALS) {
        take_rivals(news, body);
    } else if (message->kind == MESSAGE_GHOST) {
        take_ghost(news, body);
    } else if (message->kind == MESSAGE_VERDICT) {
        board_messages_verdict(body, &news->verdict);
        news->has_verdict = codec_done(body);
    } else if (message->kind == MESSAGE_ARRIVAL) {
        board_messages_arrival(body, &news->arrival);
        news->has_arrival = codec_done(body);
    } else {
        body->in.failed = true;
    }
}

void board_news_free(BoardNews *news)
{
    for (int i = 0; i < TRIAL_RIVALS_MAX; i++)
        ghost_free(&news->ghosts[i]);
    news->ghost_count = 0;
}
