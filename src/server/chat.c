#include "server/chat.h"

#include "base/text.h"

void chat_add(Chat *chat, ChatKind kind, const char *name, const char *text)
{
    ChatLine *const line = &chat->lines[chat->count++ % CHAT_LINES_KEPT];
    line->kind = kind;
    text_copy_printable(line->name, sizeof line->name, name);
    text_copy_printable(line->text, sizeof line->text, text);
}

const ChatLine *chat_next(const Chat *chat, int *heard)
{
    *heard = greater_int(*heard, chat->count - CHAT_LINES_KEPT);
    return *heard < chat->count ? &chat->lines[(*heard)++ % CHAT_LINES_KEPT] : NULL;
}

bool chat_allows(double *busy_until, double now)
{
    const double next = greater(*busy_until, now) + CHAT_SECONDS_A_LINE;
    if (next > now + CHAT_LINES_AT_ONCE * CHAT_SECONDS_A_LINE + SPORT_DT)
        return false;
    *busy_until = next;
    return true;
}
