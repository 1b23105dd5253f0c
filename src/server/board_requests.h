/* What a client asks of the leaderboards, and the answers. A client has at most one job of each
 * kind under way. */
#ifndef HAIRPIN_SERVER_BOARD_REQUESTS_H
#define HAIRPIN_SERVER_BOARD_REQUESTS_H

#include "server/leaderboards.h"
#include "server/member.h"

typedef enum { WANT_PAGE, WANT_RIVALS, WANT_ARRIVAL, WANT_VERDICT, WANT_COUNT } Want;

/* What one client is still owed. It starts zeroed. */
typedef struct {
    bool noted; /* the leaderboards know that it is on */
    bool asked[WANT_COUNT];
    BoardAsk asks[WANT_COUNT];
    BoardJob *jobs[WANT_COUNT];
    Channel owed; /* whole messages, in `out` */
} BoardRequests;

/* Takes a message for the leaderboards. False if the client must be dropped, with the reason. */
bool board_requests_take(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                         Message *message, Error *error);

/* Call at each step, to send what is owed. */
void board_requests_answer(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                           Channel *channel);

/* Call when the client has gone. A lap that it sent is still judged. */
void board_requests_close(BoardRequests *requests, Leaderboards *all, const Visitor *visitor);

#endif
