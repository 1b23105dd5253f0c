#include "modes/online/welcome.h"

#include "modes/boards/arrival_screen.h"
#include "modes/race/lap_post.h"

/* Someone who runs 'hairpin join', or names a room, has come to race. */
static bool goes_straight_in(const Online *online, const App *app)
{
    return app->screens[0] == online->lobby ||
           strcmp(online->client.wanted.text, ONLINE_USUAL_ROOM) != 0;
}

void welcome_begin(Online *online, App *app)
{
    static const char key;
    bool *const welcomed = app_memo(app, &key, sizeof *welcomed);
    chat_log_add(&online->log, LOG_GREETING, online->client.greeting);
    if (*welcomed)
        return;
    *welcomed = true;
    online->news_owed = goes_straight_in(online, app);
    if (online->news_owed) {
        lap_post_enable(app, online->arguments->socket);
        board_news_ask_arrival(&online->client.channel);
    } else {
        arrival_screen_open(app, online->arguments, &online->client);
        online->watch_owed = online->client.room.racing;
    }
}

static void tell_of_loss(ChatLog *log, const Arrival *arrival)
{
    const Loss *const loss = &arrival->losses[0];
    const BoardId board = loss->standing.board;
    const int more = arrival->loss_count - 1;
    chat_log_add(
        log, LOG_GREETING,
        label_format("%s has beaten you on %s%s", loss->name,
                     board.day != 0 ? "today's track"
                                    : label_capital(builtin_name(board.track)).text,
                     more > 0 ? label_format(", and you are beaten on %d more", more).text : "")
            .text);
}

void welcome_take_boards(Online *online)
{
    BoardNews *const news = &online->client.board_news;
    const Arrival *const arrival = &news->arrival;
    const BoardRow *const leader = &arrival->leader;
    if (!news->has_arrival || !online->news_owed)
        return;
    news->has_arrival = online->news_owed = false;
    const int elsewhere = arrival->people - (online->client.room.count - 1);
    if (elsewhere > 0)
        chat_log_add(&online->log, LOG_NEWS,
                     label_format("%d more %s on, outside this room", elsewhere,
                                  elsewhere == 1 ? "is" : "are")
                         .text);
    if (leader->score > 0)
        chat_log_add(&online->log, LOG_NEWS,
                     label_format("%s %s today's track with %s", leader->own ? "You" : leader->name,
                                  leader->own ? "lead" : "leads", label_time(leader->score, 3).text)
                         .text);
    if (arrival->loss_count > 0)
        tell_of_loss(&online->log, arrival);
}
