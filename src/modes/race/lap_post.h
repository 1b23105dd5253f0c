/* Gets a player's trial laps to the host's leaderboards, and other people's ghosts from them,
 * behind every screen. It never waits. A lap is kept on the disk until a server has judged it. It
 * is connected only while it has something to do. */
#ifndef HAIRPIN_MODES_RACE_LAP_POST_H
#define HAIRPIN_MODES_RACE_LAP_POST_H

#include "app/app.h"
#include "net/board_messages.h"

typedef enum {
    POST_NO_LAP,
    POST_SENDING,
    POST_JUDGED,
    POST_REFUSED,
    POST_KEPT,     /* no server has taken it yet */
    POST_NAMELESS, /* it waits for a guest to pick a name */
} PostState;

/* What is known of the board that is being followed. */
typedef struct {
    PostState state; /* of the latest lap */
    Label reason;    /* for which it was refused */
    bool has_standing;
    Standing standing;
} PostReport;

/* How the player is known to a server. */
Hello lap_post_hello(const App *app, bool autopilot);

/* Until this is called, laps are only kept, and no server is reached or started. `socket` is as for
 * dial_server, and must outlast the app. */
void lap_post_enable(App *app, const char *socket);
bool lap_post_is_enabled(const App *app);

/* Follows a board from now on, and fetches the player's standing and rivals. */
void lap_post_follow(App *app, BoardAsk ask);

/* Sends the best lap of a trial on the board that is followed, unless a better one has been. */
void lap_post_send(App *app, const Track *track, const Recording *recording);

/* If rivals have come since the last call, it hands them over. */
bool lap_post_take_rivals(App *app, Rivals *rivals, Ghost ghosts[TRIAL_RIVALS_MAX]);

PostReport lap_post_report(const App *app);

/* Whether a lap is on its way. */
bool lap_post_is_busy(const App *app);

/* How many laps have changed a board so far. */
int lap_post_placed(const App *app);

#endif
