/* The lines that a room's lobby and results show: chat, comings and goings, and the greeting. */
#ifndef HAIRPIN_MODES_ONLINE_CHAT_LOG_H
#define HAIRPIN_MODES_ONLINE_CHAT_LOG_H

#include "gfx/canvas.h"
#include "net/message.h"

enum { CHAT_LOG_LINES = 24 };

typedef enum { LOG_NEWS, LOG_GREETING, LOG_OWN, LOG_OTHERS } LogKind;

typedef struct {
    LogKind kind;
    char text[MESSAGE_TEXT_SIZE];
} LogLine;

/* Starts zeroed. */
typedef struct {
    LogLine lines[CHAT_LOG_LINES]; /* the oldest first */
    int count;
    bool muted; /* what others say is neither kept nor shown */
} ChatLog;

LogLine chat_log_line(const ChatLine *chat, const char *own_name);
bool chat_log_shows(const ChatLog *log, LogKind kind);
void chat_log_add(ChatLog *log, LogKind kind, const char *text);

/* The rows that all of it takes at a width. */
int chat_log_rows(const ChatLog *log, Look look, int columns);

/* Fills an area with the latest lines that fit, from its top. Of a line that is too long for the
 * whole area, it shows the start. */
void chat_log_draw(const ChatLog *log, Canvas *canvas, Rect area);

#endif
