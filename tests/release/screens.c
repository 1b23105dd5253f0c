/* The stored files that only a screen shows: settings, cups, saved replays, the leaderboard, and
 * all that a guest has. */
#include <ctype.h>
#include <signal.h>

#include "release/homes.h"
#include "support/runner.h"

#define KIOSK "env SSH_USER_AUTH=guest.auth hairpin kiosk --socket nobody"

/* A command, the menu entry to open if any, and what must then show. Spaces match any number. */
static const struct {
    const char *home, *command, *entry;
    const char *shown[8];
} SIGHTS[] = {
    {"player",
     "hairpin",
     "Settings",
     {"Name Racer", "Glyphs unicode", "Colour auto", "Detail full", "Frame cap 15", "Mouse off",
      "Hold assist off", "Wing leveller on"}},
    {"player",
     "hairpin",
     "Records",
     {"1/3", "Doughnut car 0:15.512", "Ring Road car 0:07.903", "Back Garden puck 5"}},
    {"player",
     "hairpin",
     "Replays",
     {"1/2", "2026-12-26 09:27 ringroad car trial", "2026-12-26 09:27 backgarden puck golf"}},
    {"player",
     "hairpin cup rookie",
     NULL,
     {"race 2/4: Doughnut", "Resumed, on easy", "1st Racer +10 10", "+8 8", "+6 6", "car, 1 x"}},
    {"player", "hairpin trial doughnut", NULL, {"15.51 best"}},
    {"player", "hairpin trial ring", NULL, {"7.90 best"}},
    {"player", "hairpin replay format-1-race.replay", NULL, {"Replay"}},
    {"player", "hairpin replay format-1-flight.replay", NULL, {"Replay"}},
    {"player", "hairpin replay format-1-golf.replay", NULL, {"Replay"}},
    {"host", KIOSK, "Settings", {"Name Guest"}},
    {"host", KIOSK, "Records", {"1/2", "Doughnut car 0:15.517", "Links puck 67"}},
    {"host", KIOSK, "Replays", {"1/1", "2026-12-26 09:31 links puck golf"}},
    {"host",
     "env XDG_DATA_HOME=\"$PWD/as-guest\" hairpin cup rookie --name Guest",
     NULL,
     {"race 2/4: Doughnut", "Resumed, on hard", "2nd Guest +8 8"}},
};

static bool starts_loosely(const char *text, const char *start)
{
    for (; *start != '\0'; start++) {
        if (*text != *start)
            return false;
        text += *start == ' ' ? strspn(text, " ") : 1;
    }
    return true;
}

/* The first row that has a text, or -1. */
static int row_showing(PtyHarness *pty, const char *text)
{
    int row = 0;
    for (const char *at = pty_harness_text(pty); *at != '\0'; row += *at++ == '\n')
        if (starts_loosely(at, text))
            return row;
    return -1;
}

/* In colour, reverse video is written in the colour that the last row has behind it. */
static bool is_reversed_letter(const Grid *grid, GridCell cell)
{
    const int paper = grid_row(grid, grid->rows - 1)[0].bg;
    return cell.glyph < 128 && isalpha((int)cell.glyph) &&
           (cell.reverse || (cell.fg == paper && cell.bg != paper));
}

/* The letters in the menu's bar. A message is reversed too, but starts at the edge. */
static const char *choice(PtyHarness *pty)
{
    static char letters[40];
    const Grid *const grid = pty_harness_grid(pty);
    size_t count = 0;
    for (int row = 0; row < grid->rows && count == 0; row++) {
        const GridCell *const cells = grid_row(grid, row);
        const bool is_message = is_reversed_letter(grid, cells[1]);
        for (int i = 0; i < grid->columns && !is_message && count + 1 < sizeof letters; i++)
            if (is_reversed_letter(grid, cells[i]))
                letters[count++] = (char)cells[i].glyph;
    }
    letters[count] = '\0';
    return letters;
}

/* Presses a key, and waits until the bar is whole on another entry. */
static void move_choice(PtyHarness *pty, int key)
{
    const char *const before = scratch_format("%s", choice(pty));
    pty_harness_tap(pty, key);
    AWAIT(pty, pty_harness_idle(pty) && choice(pty)[0] != '\0' && strcmp(choice(pty), before) != 0);
}

/* It goes by the screen, so that the menu may gain entries and put them in groups. A group shows
 * its entries to its right while it is chosen. The entry's name must be one word. */
static void open_entry(PtyHarness *pty, const char *entry)
{
    enum { MOVES_MAX = 30 };
    AWAIT(pty, pty_harness_idle(pty) && pty_harness_shows(pty, "Quit") && choice(pty)[0] != '\0');
    if (pty_harness_shows(pty, "Esc back"))
        move_choice(pty, ARROW_LEFT);
    const bool grouped = !pty_harness_shows(pty, entry);
    for (int i = 0; i < MOVES_MAX && !pty_harness_shows(pty, entry); i++)
        move_choice(pty, ARROW_DOWN);
    if (grouped)
        move_choice(pty, ARROW_RIGHT);
    for (int i = 0; i < MOVES_MAX && strcmp(choice(pty), entry) != 0; i++)
        move_choice(pty, ARROW_DOWN);
    ck_assert_str_eq(choice(pty), entry);
    pty_harness_tap(pty, ENTER);
}

/* The game says what it could not read as it ends, after its name and a colon. */
static void end_without_complaint(PtyHarness *pty)
{
    ck_assert_int_eq(kill(pty->pid, SIGTERM), 0);
    AWAIT(pty, pty->ended && pty_harness_idle(pty));
    ck_assert_msg(!pty_harness_shows(pty, "hairpin:"), "%.2000s", pty_harness_text(pty));
    pty_harness_close(pty);
}

START_TEST(a_screen_shows_what_was_stored)
{
    homes_lay_out();
    PtyHarness *const pty = homes_start(SIGHTS[_i].home, SIGHTS[_i].command);
    if (SIGHTS[_i].entry != NULL)
        open_entry(pty, SIGHTS[_i].entry);
    for (int i = 0; i < COUNT_OF(SIGHTS[_i].shown) && SIGHTS[_i].shown[i] != NULL; i++)
        AWAIT(pty, row_showing(pty, SIGHTS[_i].shown[i]) >= 0);
    end_without_complaint(pty);
    homes_expect_unchanged();
}
END_TEST

START_TEST(a_server_has_its_leaderboard_and_the_ghost_of_the_record)
{
    homes_lay_out();
    PtyHarness *const server = homes_start("host", "hairpin serve --socket socket");
    AWAIT_TEXT(server, "listening");
    PtyHarness *const pty = homes_start("player", "hairpin join --socket socket --vote doughnut");
    AWAIT_TEXT(pty, "Doughnut");
    pty_harness_tap(pty, 'g');
    AWAIT(pty, row_showing(pty, "1st Racer 0:18.991 2026-12-26") >= 0 &&
                   row_showing(pty, "2nd Rival 0:20.928 2026-12-26") >= 0);
    pty_harness_tap(pty, ENTER);
    AWAIT_TEXT(pty, IN_RACE);
    end_without_complaint(pty);
    pty_harness_close(server);
    homes_expect_unchanged();
}
END_TEST

/* The release itself has no such screens, and so fails this. */
START_TEST(a_guest_comes_back_by_name_and_races_an_old_lap_that_is_marked_so)
{
    homes_lay_out();
    PtyHarness *const server = homes_start("host", "hairpin serve --socket socket");
    AWAIT_TEXT(server, "listening");
    PtyHarness *const pty =
        homes_start("host", "env SSH_USER_AUTH=guest.auth hairpin kiosk --socket socket");
    AWAIT_TEXT(pty, "Welcome, Guest");
    pty_harness_tap(pty, 'g');
    AWAIT_TEXT(pty, "Older rules");
    pty_harness_send(pty, "\t\t\t\t");
    pty_harness_tap(pty, ARROW_RIGHT);
    AWAIT(pty, row_showing(pty, "1st Racer 0:18.991 2026-12-26") >= 0 &&
                   pty_harness_shows(pty, "Set under older rules"));
    pty_harness_tap(pty, ENTER);
    AWAIT(pty, row_showing(pty, "Racer 18.99") >= 0 && pty_harness_shows(pty, "15.51 best (old)"));
    end_without_complaint(pty);
    pty_harness_close(server);
    homes_expect_unchanged();
}
END_TEST

RUNNER_SUITE(screens_suite)
{
    const RunnerTest tests[] = {
        {a_screen_shows_what_was_stored, COUNT_OF(SIGHTS)},
        {a_server_has_its_leaderboard_and_the_ghost_of_the_record, 1},
        {a_guest_comes_back_by_name_and_races_an_old_lap_that_is_marked_so, 1},
        {NULL, 0}};
    return runner_suite("release-screens", tests);
}
