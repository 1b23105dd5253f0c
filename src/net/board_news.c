#include "net/board_news.h"

void board_news_ask(Channel *channel, CourseId course)
{
    Codec codec = channel_begin(channel, MESSAGE_ASK_BOARD);
    message_course(&codec, &course);
    channel_end(channel);
    channel_flush(channel);
}

void board_news_take(BoardNews *news, Message *message)
{
    if (message->kind != MESSAGE_BOARD) {
        message->body.in.failed = true;
        return;
    }
    board_news_free(news);
    message_course(&message->body, &news->board_of);
    board_code_both(&message->body, &news->boards);
    news->has_board = true;
}

void board_news_free(BoardNews *news)
{
    board_free_both(&news->boards);
}
