/* A room's latest lines of chat, and how often a client may add one. Times are in seconds. */
#ifndef HAIRPIN_SERVER_CHAT_H
#define HAIRPIN_SERVER_CHAT_H

#include "net/message.h"

enum { CHAT_LINES_KEPT = 32, CHAT_LINES_AT_ONCE = 3, CHAT_SECONDS_A_LINE = 2 };

/* Starts zeroed. */
typedef struct {
    ChatLine lines[CHAT_LINES_KEPT];
    int count; /* of all that there have been */
} Chat;

void chat_add(Chat *chat, ChatKind kind, const char *name, const char *text);

/* The line after the `*heard` that a client has had, which it counts; NULL if there is none. Lines
 * that are no longer kept are skipped. */
const ChatLine *chat_next(const Chat *chat, int *heard);

/* Whether a client may say a line now, which this counts. `busy_until` is the client's, and starts
 * at 0. */
bool chat_allows(double *busy_until, double now);

#endif
