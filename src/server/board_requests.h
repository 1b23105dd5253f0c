/* What a client asks of the leaderboards, and the answers. */
#ifndef HAIRPIN_SERVER_BOARD_REQUESTS_H
#define HAIRPIN_SERVER_BOARD_REQUESTS_H

#include "net/channel.h"
#include "server/leaderboards.h"
#include "server/member.h"

/* What one client is still owed. It starts zeroed. */
typedef struct {
    bool asked;
    CourseId course;
} BoardRequests;

/* Takes a message for the leaderboards. False if the client must be dropped, with the reason. */
bool board_requests_take(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                         Message *message, Error *error);

/* Call at each step, to send what is owed. */
void board_requests_answer(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                           Channel *channel);

/* Call when the client has gone. */
void board_requests_close(BoardRequests *requests, Leaderboards *all, const Visitor *visitor);

#endif
