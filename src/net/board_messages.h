/* What a client and the server say of the leaderboards, as hairpin-host(7) describes it. No
 * message holds a person's identity: a client is told only which row is its own. */
#ifndef HAIRPIN_NET_BOARD_MESSAGES_H
#define HAIRPIN_NET_BOARD_MESSAGES_H

#include "boards/board.h"
#include "boards/board_id.h"
#include "net/message.h"
#include "replay/trial.h"

enum { PAGE_ROWS = 96, PAGE_LEADERS = 3, ARRIVAL_NAMES = 12, ARRIVAL_LOSSES = 5 };

typedef enum {
    LIST_LAPS = 0,
    LIST_OLDER = 1,   /* the laps under older rules */
    LIST_WINNERS = 2, /* of the past days, the latest first */
    LIST_RANKING = 3,
    LIST_COUNT
} BoardList;

typedef struct {
    BoardList list;
    BoardId board; /* for a list of laps */
    int place;     /* that a page goes round, or whose ghost to race; 0 for the client's own */
} BoardAsk;

typedef struct {
    char name[RECORDING_NAME_SIZE];
    bool own, has_ghost;
    int score;     /* a time, or points in the ranking */
    int count;     /* a past day's drivers, or the days driven in the ranking */
    int wins;      /* in the ranking */
    uint64_t date; /* of a lap, or in a past day */
} BoardRow;

typedef struct {
    BoardAsk ask;
    int total;       /* rows in the whole list */
    bool older;      /* it is LIST_OLDER, which also stands in for an empty LIST_LAPS */
    int older_total; /* how many LIST_OLDER has */
    bool any_older;  /* some built-in track has laps under older rules */
    int own_place;   /* from 1, or 0 */
    int own_score;
    int first, count; /* which rows of the list are in `rows` */
    BoardRow leaders[PAGE_LEADERS];
    BoardRow rows[PAGE_ROWS];
} BoardPage;

/* Where the client stands on a board. */
typedef struct {
    BoardId board;
    int total;
    int place, time; /* 0 if it has no lap there */
    int next_time;   /* of the lap just above its own, or 0 */
    char next_name[RECORDING_NAME_SIZE];
} Standing;

/* Whom to race. A MESSAGE_GHOST follows for each, in this order. The first is the one to beat. */
typedef struct {
    BoardAsk ask;
    Standing standing;
    bool older; /* their laps are from older rules */
    int count;
    int places[TRIAL_RIVALS_MAX];
    char names[TRIAL_RIVALS_MAX][RECORDING_NAME_SIZE];
} Rivals;

typedef enum {
    VERDICT_PLACED = 0,
    VERDICT_NO_BETTER = 1,
    VERDICT_REFUSED = 2,
    VERDICT_LATER = 3, /* the server is busy or cannot save, so it should be sent again */
} VerdictKind;

typedef struct {
    VerdictKind kind;
    Standing standing; /* unless it was refused or put off */
    char reason[MESSAGE_TEXT_SIZE];
} Verdict;

/* A time of the client's that someone has beaten. */
typedef struct {
    Standing standing;
    char name[RECORDING_NAME_SIZE];
    int place, time; /* of that person */
} Loss;

typedef struct {
    bool been_before;
    int people; /* who are on, besides the client; the first few are named */
    char names[ARRIVAL_NAMES][RECORDING_NAME_SIZE];
    Standing today;
    BoardRow leader, yesterday; /* each has a score of 0 if there is none */
    int loss_count;             /* the latest few are in `losses` */
    Loss losses[ARRIVAL_LOSSES];
} Arrival;

void board_messages_ask(Codec *codec, BoardAsk *ask);
void board_messages_page(Codec *codec, BoardPage *page);
void board_messages_rivals(Codec *codec, Rivals *rivals);
void board_messages_verdict(Codec *codec, Verdict *verdict);
void board_messages_arrival(Codec *codec, Arrival *arrival);

#endif
