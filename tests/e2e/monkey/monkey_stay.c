#include "e2e/monkey/monkey_stay.h"

#include "e2e/monkey/monkey_outings.h"
#include "support/terminal/expect.h"

enum { MOVES_MAX = 16, WAY_BACK_MAX = 60 };

static Sight look(MonkeyGame *game)
{
    const Sight sight = monkey_look(game);
    if (game->pty->ended)
        monkey_fail(game, "ended unasked");
    return sight;
}

/* The quit key would end the game at the menu, so it is pressed only on another known screen. */
static void go_back(MonkeyGame *game)
{
    Sight sight = look(game);
    for (int i = 0; sight != SIGHT_TITLE; i++, sight = look(game)) {
        const bool prompt = sight == SIGHT_ROOM_PROMPT || sight == SIGHT_RENAME ||
                            sight == SIGHT_CHAT || sight == SIGHT_DRIVING_KEYS ||
                            (sight >= SIGHT_EDITOR_SAVE && sight <= SIGHT_EDITOR_ABOUT);
        if (i == WAY_BACK_MAX)
            monkey_fail(game, "has no way back to the menu");
        if (sight == SIGHT_QUIT || sight == SIGHT_RESTART_QUESTION ||
            sight == SIGHT_DELETE_QUESTION || sight == SIGHT_EDITOR_UNSAVED)
            monkey_type(game, "y");
        else
            monkey_type(game, prompt || sight == SIGHT_UNKNOWN ? "\033" : "q");
    }
}

MonkeyGame monkey_stay_start(uint64_t seed, Tally *tally)
{
    MonkeyGame game =
        monkey_start("the long stay",
                     WORDS("kiosk", MONKEY_SOCKET, "--idle=86400", "--frozen=86400"), seed, tally);
    AWAIT(game.pty, monkey_sight_of(pty_harness_text(game.pty)) == SIGHT_NAME_PROMPT);
    monkey_type(&game, "guest\r");
    go_back(&game);
    return game;
}

/* The chosen row is the one that looks like neither of the two above it. */
static bool has_chosen_quit(const PtyHarness *pty)
{
    const Grid *const grid = pty_harness_grid(pty);
    for (int y = 2; y < grid->rows; y++) {
        for (int x = 1; x + 3 < grid->columns; x++) {
            const GridCell *const at = &grid_row(grid, y)[x];
            if (at[0].glyph == 'Q' && at[1].glyph == 'u' && at[3].glyph == 't')
                return !grid_alike(at[-1], grid_row(grid, y - 1)[x - 1]) &&
                       !grid_alike(at[-1], grid_row(grid, y - 2)[x - 1]);
        }
    }
    return true;
}

/* No key is bound anew here, for then any key might quit. */
static bool may_select(const MonkeyGame *game, Sight sight)
{
    return sight == SIGHT_TITLE ? !has_chosen_quit(game->pty)
                                : sight != SIGHT_REBIND && sight != SIGHT_UNKNOWN;
}

void monkey_stay_wander(MonkeyGame *game)
{
    Sight sight = SIGHT_TITLE;
    for (int moves = 2 + rng_below(&game->rng, MOVES_MAX); moves > 0; moves--) {
        /* A click could land on Quit. */
        monkey_burst(game, sight, sight == SIGHT_TITLE ? EVENTS_NO_MOUSE : EVENTS_TAME);
        pty_harness_run(rng_between(&game->rng, 0, 0.03));
        sight = look(game);
        if (may_select(game, sight) && (sight == SIGHT_TITLE || rng_below(&game->rng, 2) == 0)) {
            monkey_type(game, sight == SIGHT_TITLE || rng_below(&game->rng, 4) > 0 ? "\r" : "p");
            sight = look(game);
        }
    }
    go_back(game);
}
