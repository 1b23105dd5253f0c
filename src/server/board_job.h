/* A piece of the leaderboards' work, which is done on a thread and touches nothing but the disk and
 * its own fields. server/board_answers and server/board_entries have the kinds of work. */
#ifndef HAIRPIN_SERVER_BOARD_JOB_H
#define HAIRPIN_SERVER_BOARD_JOB_H

#include "boards/board_store.h"
#include "net/board_messages.h"
#include "net/channel.h"
#include "os/job_queue.h"

/* Each has a thread, so that a page waits neither for a lap to be verified nor for a search. */
typedef enum { LANE_PAGES, LANE_SEARCHES, LANE_WRITES, LANE_COUNT } BoardLane;

enum { FRONT_LAPS = 100 };

/* The first laps of a board, which the server keeps in memory for the results of its races. */
typedef struct {
    BoardId board;
    int count;
    uint64_t people[FRONT_LAPS];
    int times[FRONT_LAPS];
} BoardFront;

typedef struct {
    uint64_t person;
    char name[RECORDING_NAME_SIZE];
} NamedPerson;

typedef struct BoardJob BoardJob;
typedef void BoardWork(BoardJob *job);

struct BoardJob {
    Job job;
    BoardWork *work;
    const BoardStore *boards;
    Store *store; /* the lane's */
    int64_t now;  /* seconds since 1970 */

    BoardLap lap; /* the lap to enter; other work has only its person or its name */
    BoardAsk ask;
    Buffer bytes;         /* a claim, or the file of a room's ghost */
    NamedPerson *present; /* who is on, for an arrival; or whom a search for a name found */
    int present_count;

    Channel reply; /* whole messages for the client */
    BoardFront *fronts;
    int front_count;
    bool failed; /* something could not be saved */
    Buffer reports;

    /* These two are for the server's own thread. */
    bool awaited, done;
};

#endif
