/* The host's leaderboards, without going into a room. */
#include "cli/command.h"
#include "modes/boards/leaderboard_screen.h"
#include "store/guests.h"

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)operand;
    Screen *const screen = tty_check(error) ? leaderboard_screen_dial(app, arguments, error) : NULL;
    if (screen != NULL)
        app_push(app, screen);
    return screen != NULL;
}

static void open_from_menu(App *app, const Arguments *arguments)
{
    Error error;
    Screen *const screen = leaderboard_screen_dial(app, arguments, &error);
    if (screen != NULL)
        app_push(app, screen);
    else
        app_say(app, label_format("Cannot show the leaderboards: %.120s",
                                  guests_censor(app->store, error.text).text)
                         .text);
}

const Command boards_command = {
    .name = "boards",
    .groups = GROUP_SCREEN | GROUP_MENU,
    .run = run,
    .summary = "Show this host's leaderboards",
    .label = "Leaderboards",
    .about = "Everyone's times on this host, and their ghosts",
    .open = open_from_menu,
};
