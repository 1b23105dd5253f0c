#include "server/board_requests.h"

bool board_requests_take(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                         Message *message, Error *error)
{
    (void)all, (void)visitor;
    if (message->kind != MESSAGE_ASK_BOARD)
        return channel_unknown(message, error);
    message_course(&message->body, &requests->course);
    requests->asked = true;
    return channel_is_sound(message, error);
}

/* People's identities stay on the server: a client is told only which lap is its own. */
static void hide_people(Board *board, uint64_t own)
{
    for (int i = 0; i < board->count; i++)
        board->laps[i].person = board->laps[i].person == own;
}

void board_requests_answer(BoardRequests *requests, Leaderboards *all, const Visitor *visitor,
                           Channel *channel)
{
    if (channel->out.size > 0 || !requests->asked)
        return;
    Boards boards = *leaderboards_find(all, requests->course.track, &requests->course.vehicle);
    hide_people(&boards.today, visitor->person);
    hide_people(&boards.older, visitor->person);
    Codec codec = channel_begin(channel, MESSAGE_BOARD);
    message_course(&codec, &requests->course);
    board_code_both(&codec, &boards);
    channel_end(channel);
    requests->asked = false;
}

void board_requests_close(BoardRequests *requests, Leaderboards *all, const Visitor *visitor)
{
    (void)all, (void)visitor;
    *requests = (BoardRequests){0};
}
