/* What the server has told a client of the leaderboards. */
#ifndef HAIRPIN_NET_BOARD_NEWS_H
#define HAIRPIN_NET_BOARD_NEWS_H

#include "boards/board.h"
#include "net/channel.h"

/* It starts zeroed. */
typedef struct {
    bool has_board;
    CourseId board_of;
    Boards boards; /* a lap's `person` is 1 if it is this player's */
} BoardNews;

void board_news_ask(Channel *channel, CourseId course);

/* Reads a message of the leaderboards. One of a kind that is not known fails its codec. */
void board_news_take(BoardNews *news, Message *message);

void board_news_free(BoardNews *news);

#endif
