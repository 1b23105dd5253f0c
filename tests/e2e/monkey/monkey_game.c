#include "e2e/monkey/monkey_game.h"

#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>

#include "base/text.h"
#include "support/terminal/expect.h"

enum { COLUMNS = 80, ROWS = 24, BURST_MAX = 12, SCREENS_DEEP = 40 };

static const char *errors_path(const MonkeyGame *game)
{
    return scratch_format("%s/errors", game->home);
}

static const char *read_settings(const MonkeyGame *game)
{
    glob_t found;
    if (glob(scratch_format("%s/hairpin/guests/*/settings", game->home), 0, NULL, &found) != 0)
        return scratch_read(scratch_format("%s/hairpin/settings", game->home));
    const char *const settings = scratch_read(found.gl_pathv[0]);
    globfree(&found);
    return settings;
}

MonkeyGame monkey_start(const char *name, Words words, uint64_t seed, Tally *tally)
{
    enum { WORDS_MAX = 24 };
    MonkeyGame game = {.rng = {seed}, .tally = tally, .name = name};
    game.home = scratch_path(scratch_format("game-%ld", ++tally->games));
    const char *command[WORDS_MAX] = {
        "/bin/sh", "-c", "mkdir \"$0\" && exec \"$@\" 2>\"$0/errors\"", game.home, child_hairpin()};
    const bool guest = words[0] != NULL && strcmp(words[0], "kiosk") == 0;
    const bool edits = words[0] != NULL && strcmp(words[0], "edit") == 0;
    game.joined = words[0] != NULL && strcmp(words[0], "join") == 0;
    for (int at = 5; *words != NULL && at < WORDS_MAX - 1; at++)
        command[at] = *words++;
    /* A guest with an earlier guest's key would be given that one's car, and skip the welcome. */
    const char *const key =
        scratch_write(scratch_format("key-%ld", tally->games),
                      scratch_format("publickey ssh-ed25519 monkey%ld\n", tally->games));
    const Words environment =
        WORDS(scratch_format("XDG_CONFIG_HOME=%s", game.home),
              scratch_format("XDG_DATA_HOME=%s",
                             guest ? game.home : scratch_path(edits ? MONKEY_EDITING : "data")),
              scratch_format("SSH_USER_AUTH=%s", key),
              rng_below(&game.rng, 4) == 0 ? "LANG=C" : "LANG=C.UTF-8");
    game.pty = pty_harness_start(
        (PtyHarnessSetup){.kind = monkey_pick_terminal(&game.rng), .environment = environment},
        command);
    return game;
}

void monkey_fail(MonkeyGame *game, const char *what)
{
    (void)fprintf(
        stderr, "At the last look:\n%s\nNow:\n%.20000s\nSettings:\n%s\nStandard error:\n%s\n",
        game->last_look.size > 0 ? game->last_look.bytes : "", pty_harness_text(game->pty),
        read_settings(game), scratch_read(errors_path(game)));
    /* A game that hangs would outlive its terminal. */
    if (!game->pty->ended)
        (void)kill(game->pty->pid, SIGKILL);
    ck_abort_msg("after %ld events, the game sent to '%s' %s", game->tally->events, game->name,
                 game->pty->ended ? scratch_format("%s; its status is %d", what, game->pty->status)
                                  : what);
}

static bool has_read_all(PtyHarness *pty)
{
    return pty_harness_idle(pty) &&
           poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0) == 0;
}

static bool shows_too_small(PtyHarness *pty)
{
    return pty_harness_shows(pty, "Have 30x5");
}

static bool shows_new_picture(PtyHarness *pty)
{
    enum { MODE_MID_FRAME = 2026 };
    return !pty->emulator.modes[MODE_MID_FRAME] && !shows_too_small(pty) &&
           pty_harness_text(pty)[strspn(pty_harness_text(pty), " \n")] != '\0';
}

static void await(MonkeyGame *game, bool (*condition)(PtyHarness *pty), const char *failure)
{
    const double deadline = clock_now() + EXPECT_PATIENCE;
    do {
        if (clock_now() > deadline)
            monkey_fail(game, failure);
        pty_harness_pump();
    } while (!game->pty->ended && !condition(game->pty));
    game->pty->output.size = 0;
}

static void await_reading(MonkeyGame *game)
{
    await(game, has_read_all, "hangs: it reads no input");
}

/* A byte that means nothing parts the key from the last, and ends any sequence left open. */
static void press(MonkeyGame *game, const char *sequence)
{
    char bytes[64];
    (void)snprintf(bytes, sizeof bytes, "\033\\\035%s", sequence);
    pty_harness_send(game->pty, bytes);
}

static void press_character(MonkeyGame *game, uint32_t character, bool ctrl)
{
    char sequence[48];
    (void)snprintf(sequence, sizeof sequence, "\033[%u;%du", character, ctrl ? 5 : 1);
    press(game, sequence);
}

void monkey_type(MonkeyGame *game, const char *keys)
{
    for (; *keys != '\0'; keys++)
        press_character(game, (uint8_t)*keys, false);
}

void monkey_burst(MonkeyGame *game, Sight at, Temper temper)
{
    const int count = 1 + rng_below(&game->rng, BURST_MAX);
    for (int i = 0; i < count; i++)
        monkey_send_event(game->pty, &game->rng, temper);
    game->tally->events += count;
    game->tally->events_at[at] += count;
    await_reading(game);
}

void monkey_redraw(MonkeyGame *game, int columns, int rows)
{
    await_reading(game);
    pty_harness_resize(game->pty, 30, 5);
    await(game, shows_too_small, "hangs: it draws nothing in a small window");
    pty_harness_resize(game->pty, columns, rows);
    await(game, shows_new_picture, "hangs: it draws nothing in a larger window");
    /* The game writes the rest of that picture before it reads again. */
    pty_harness_send(game->pty, "\033[I");
    await_reading(game);
    pty_harness_pump();
}

/* At 80x24 the status line often has no room for the hint that marks an online race. */
Sight monkey_sight(const MonkeyGame *game)
{
    const Sight sight = monkey_sight_of(pty_harness_text(game->pty));
    return sight == SIGHT_RACE && game->joined ? SIGHT_HEAT : sight;
}

Sight monkey_look(MonkeyGame *game)
{
    monkey_redraw(game, COLUMNS, ROWS);
    if (!game->pty->ended)
        (void)grid_text(pty_harness_grid(game->pty), 0, ROWS, &game->last_look);
    return monkey_sight(game);
}

/* The name is as hairpin-settings(5) gives it. */
static void press_named(MonkeyGame *game, const char *name)
{
    static const char *const named[][2] = {
        {"Up", "\033[A"},      {"Down", "\033[B"},  {"Right", "\033[C"}, {"Left", "\033[D"},
        {"Enter", "\r"},       {"Esc", "\033[27u"}, {"Tab", "\t"},       {"Backspace", "\177"},
        {"Delete", "\033[3~"}, {"Space", " "},      {"Comma", ","},      {"\\#", "#"}};
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (strncmp(name, named[i][0], strlen(named[i][0])) == 0) {
            press(game, named[i][1]);
            return;
        }
    }
    const bool ctrl = strncmp(name, "Ctrl-", strlen("Ctrl-")) == 0;
    name += ctrl ? strlen("Ctrl-") : 0;
    press_character(game, text_next(&name), ctrl);
}

/* Only the start of a line counts, since the file also lists the defaults as comments. */
static void press_bound(MonkeyGame *game, const char *action, const char *by_default)
{
    const char *const setting = scratch_format("\nkey-%s = ", action);
    const char *const line = strstr(read_settings(game), setting);
    press_named(game, line != NULL ? line + strlen(setting) : by_default);
}

/* Esc closes a prompt, and is otherwise left out, since it may undo the question. */
void monkey_quit(MonkeyGame *game)
{
    (void)monkey_look(game);
    for (int i = 0; i < SCREENS_DEEP && !game->pty->ended; i++) {
        if (i % 4 == 0)
            press_named(game, "Esc");
        /* The editor's own keys are never rebound. */
        if (i % 4 == 2)
            press_named(game, "q");
        else
            press_bound(game, "quit", "q");
        press_bound(game, "yes", "y");
        await_reading(game);
    }
}

static bool has_ended(PtyHarness *pty)
{
    return pty->ended;
}

void monkey_finish(MonkeyGame *game)
{
    PtyHarness *const pty = game->pty;
    await(game, has_ended, "cannot be quit");
    AWAIT(pty, pty_harness_idle(pty));
    const char *const errors = scratch_read(errors_path(game));
    if (strstr(errors, "Sanitizer") != NULL || strstr(errors, "runtime error") != NULL)
        monkey_fail(game, "has a sanitizer's report");
    /* Junk can spell Ctrl-C. */
    if (pty->status != 0 && pty->status != -SIGINT)
        monkey_fail(game, "failed or crashed");
    if (emulator_leftover(&pty->emulator) != NULL)
        monkey_fail(game, scratch_format("left behind %s", emulator_leftover(&pty->emulator)));
    /* What the monkey typed after the end is rightly echoed, and left for the shell. */
    (void)poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0);
    ck_assert_int_eq(tcflush(pty->slave, TCIFLUSH), 0);
    emulator_feed(&pty->emulator, "\033[2J", strlen("\033[2J"));
    expect_restored(pty);
    pty_harness_close(pty);
    buffer_free(&game->last_look);
    ck_assert_int_eq(child_run(WORDS("rm", "-r", game->home), "").status, 0);
}
