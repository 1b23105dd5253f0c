/* The jobs that read the leaderboards for a client. */
#ifndef HAIRPIN_SERVER_BOARD_ANSWERS_H
#define HAIRPIN_SERVER_BOARD_ANSWERS_H

#include "server/board_job.h"

Standing board_answers_standing(BoardId id, const Board *board, uint64_t person);

void board_answers_page(BoardJob *job);

/* The ghosts of the people just above the client, after any that it asks for by place. */
void board_answers_rivals(BoardJob *job);

/* Who is on, how today stands, and what has been lost since the last visit; and notes this one. */
void board_answers_arrival(BoardJob *job);

#endif
