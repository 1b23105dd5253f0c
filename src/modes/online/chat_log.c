#include "modes/online/chat_log.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/label.h"

/* A line's later rows are indented, so that no part of it can pass for a line of its own. */
enum { MARGIN = 1, INDENT = 2 };

LogLine chat_log_line(const ChatLine *chat, const char *own_name)
{
    LogLine line = {LOG_NEWS, ""};
    if (chat->kind != CHAT_SAID) {
        (void)snprintf(line.text, sizeof line.text, "%s has %s", chat->name,
                       chat->kind == CHAT_ARRIVED ? "arrived" : "left");
        return line;
    }
    line.kind = strcmp(chat->name, own_name) == 0 ? LOG_OWN : LOG_OTHERS;
    (void)snprintf(line.text, sizeof line.text, "%s: %s", chat->name, chat->text);
    return line;
}

bool chat_log_shows(const ChatLog *log, LogKind kind)
{
    return kind != LOG_OTHERS || !log->muted;
}

void chat_log_add(ChatLog *log, LogKind kind, const char *text)
{
    if (!chat_log_shows(log, kind))
        return;
    if (log->count == CHAT_LOG_LINES)
        memmove(log->lines, log->lines + 1, (size_t)--log->count * sizeof(LogLine));
    LogLine *const line = &log->lines[log->count++];
    line->kind = kind;
    text_copy_printable(line->text, sizeof line->text, text);
}

static Label next_row(Look look, const char **text, int columns, int row)
{
    return label_wrap(look, text, columns - 2 * MARGIN - (row > 0 ? INDENT : 0));
}

static int rows_of(const ChatLog *log, int index, Look look, int columns)
{
    int rows = 0;
    if (chat_log_shows(log, log->lines[index].kind))
        for (const char *rest = log->lines[index].text; *rest != '\0'; rows++)
            (void)next_row(look, &rest, columns, rows);
    return rows;
}

int chat_log_rows(const ChatLog *log, Look look, int columns)
{
    int rows = 0;
    for (int i = 0; i < log->count; i++)
        rows += rows_of(log, i, look, columns);
    return rows;
}

static int first_to_show(const ChatLog *log, Look look, Rect area)
{
    int first = log->count;
    for (int used = 0; first > 0; first--) {
        const int rows = rows_of(log, first - 1, look, area.width);
        if (used > 0 && used + rows > area.height)
            break;
        used += rows;
    }
    return first;
}

static Pen pen_of(LogKind kind)
{
    const Ink inks[] = {[LOG_NEWS] = INK_DIM,
                        [LOG_GREETING] = INK_GOOD,
                        [LOG_OWN] = INK_ACCENT,
                        [LOG_OTHERS] = INK_TEXT};
    return (Pen){inks[kind], INK_PANEL, 0};
}

void chat_log_draw(const ChatLog *log, Canvas *canvas, Rect area)
{
    canvas_fill(canvas, area, pen_of(LOG_OTHERS));
    int y = area.y;
    for (int i = first_to_show(log, canvas->look, area); i < log->count; i++) {
        const LogLine *const line = &log->lines[i];
        const char *rest = chat_log_shows(log, line->kind) ? line->text : "";
        for (int row = 0; *rest != '\0' && y < area.y + area.height; row++, y++) {
            const int left = MARGIN + (row > 0 ? INDENT : 0);
            canvas_text(canvas, area.x + left, y, area.width - left - MARGIN,
                        next_row(canvas->look, &rest, area.width, row).text, pen_of(line->kind));
        }
    }
}
