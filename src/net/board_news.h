/* A client's requests of the leaderboards, and what the server has answered. */
#ifndef HAIRPIN_NET_BOARD_NEWS_H
#define HAIRPIN_NET_BOARD_NEWS_H

#include "net/board_messages.h"
#include "net/channel.h"

/* It starts zeroed. Each flag is set when its answer has come whole, and its reader may clear it.
 */
typedef struct {
    bool has_board, has_rivals, has_verdict, has_arrival;
    BoardPage page;
    Rivals rivals;
    Ghost ghosts[TRIAL_RIVALS_MAX]; /* of the rivals, with their names and shapes */
    int ghost_count;
    Verdict verdict;
    Arrival arrival;
} BoardNews;

/* Asks for a page. Of several requests of one kind, only the latest is sure of an answer. */
void board_news_ask(Channel *channel, BoardAsk ask);
void board_news_ask_rivals(Channel *channel, BoardAsk ask);

/* This counts as a visit. */
void board_news_ask_arrival(Channel *channel);

/* Sends what lap_claim_write wrote. The next must wait for the verdict. */
void board_news_send_lap(Channel *channel, const Buffer *claim);

/* Reads a message of the leaderboards. One of a kind that is not known fails its codec. */
void board_news_take(BoardNews *news, Message *message);

void board_news_free(BoardNews *news);

#endif
