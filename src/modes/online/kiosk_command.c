/* What sshd runs for a guest. All that the guest sent is in the environment, and none is trusted.
 */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/loop.h"
#include "host/host_settings.h"
#include "modes/commands.h"
#include "modes/menu/title_screen.h"
#include "modes/online/online.h"
#include "modes/race/lap_post.h"
#include "os/clock.h"
#include "os/daemon.h"
#include "store/guests.h"

static const double WARNING_SECONDS = 30;
enum { HEARTBEATS = 4 /* queries sent to a silent terminal before it counts as frozen */ };

/* The C library would take a locale with a slash in its name for a path, and load it. */
static void forget_paths(void)
{
    static const char *const names[] = {"TERM", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *const value = getenv(names[i]);
        if (value != NULL && strchr(value, '/') != NULL)
            (void)unsetenv(names[i]);
    }
}

static bool take_room(RoomName *room, Error *error)
{
    const char *const asked = getenv("SSH_ORIGINAL_COMMAND");
    Error why;
    return asked == NULL || *asked == '\0' || message_room_name(room, asked, &why) ||
           FAIL(error, "this account runs no commands; all it takes is a room to race in, and %s",
                why.text);
}

/* Sends off a guest who is no longer there. */
typedef struct {
    Watchdog watchdog;
    int idle, frozen; /* seconds */
} GuestWatchdog;

static bool check_guest(const Watchdog *watchdog, App *app)
{
    const GuestWatchdog *const limits = (const GuestWatchdog *)watchdog;
    if (app->touched_at == 0)
        app->touched_at = app->now;
    const double left = limits->idle - (app->now - app->touched_at);
    const bool frozen = app->status.silence > limits->frozen;
    if (frozen || left <= 0) {
        Error reason;
        error_set(&reason,
                  frozen ? "your terminal did not answer for %d s; goodbye"
                         : "you pressed no key for %d s; goodbye",
                  frozen ? limits->frozen : limits->idle);
        app_fail(app, &reason);
        return true;
    }
    if (left > lesser(WARNING_SECONDS, limits->idle / 2.0))
        return false;
    app_say(app, label_format("Still there? Press a key within %.0f s", ceil(left)).text);
    app->message_until = app->now + 1;
    return true;
}

/* The guest gets an app of their own, so that nothing in it can reach the host's store. */
static bool play(Store *store, const Arguments *arguments, RoomName *room, Error *error)
{
    const GuestWatchdog limits = {{check_guest}, arguments->idle, arguments->frozen};
    Settings settings = settings_default();
    settings.terminal.captive = true;
    settings.terminal.heartbeat = arguments->frozen / (double)HEARTBEATS;
    settings_load(&settings, store);
    App app;
    app_start(&app, &settings, store);
    app.now = clock_now();
    lap_post_enable(&app, arguments->socket);
    app.watchdog = &limits.watchdog;
    *online_room(&app) = *room;
    app_push(&app, title_screen(arguments, &join_command));
    const bool ok = loop_play(&app, NULL, error);
    *room = *online_room(&app);
    app_finish(&app);
    return ok;
}

/* A ban of a name keeps a guest only from the server, so that they can choose another. */
static bool is_allowed(const Store *host, const Digest *key, Error *error)
{
    Store quiet = {.data = host->data};
    HostSettings settings = {0};
    (void)host_settings_refresh(&settings, &quiet);
    const Ban *const ban = host_settings_ban_on(
        &settings, &(Identity){person_with_key(geteuid(), key), geteuid(), ""});
    if (ban != NULL)
        *error = ban_notice(ban);
    const bool allowed = ban == NULL;
    host_settings_free(&settings);
    buffer_free(&quiet.reports);
    return allowed;
}

/* After an upgrade the guest goes on in the same ssh session, with the program now installed. */
static void start_again(const Arguments *arguments, RoomName room)
{
    const Label idle = label_format("--idle=%d", arguments->idle);
    const Label frozen = label_format("--frozen=%d", arguments->frozen);
    const Label guests = label_format("--guests=%d", arguments->guests);
    (void)setenv("SSH_ORIGINAL_COMMAND", room.text, 1);
    daemon_restart((const char *const[]){"hairpin", "kiosk", idle.text, frozen.text, guests.text,
                                         arguments->socket != NULL ? "--socket" : NULL,
                                         arguments->socket, NULL});
}

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)operand;
    (void)signal(SIGTSTP, SIG_IGN);
    forget_paths();
    Store store = {.guest = true};
    RoomName room = *online_room(app);
    Digest key;
    bool ok = take_room(&room, error) && guests_key(getenv("SSH_USER_AUTH"), &key, error) &&
              is_allowed(app->store, &key, error) &&
              (tty_check(error) || FAIL(error, "the game needs a terminal; connect with ssh -t"));
    if (ok) {
        store = guests_store(app->store, &key, arguments->guests);
        ok = play(&store, arguments, &room, error);
        if (!ok && error->newer)
            start_again(arguments, room);
    }
    if (!ok)
        *error = guests_censor(&store, error->text);
    buffer_free(&store.reports);
    return ok;
}

const Command kiosk_command = {
    .name = "kiosk",
    .groups = GROUP_KIOSK,
    .run = run,
    .summary = "Take a guest from sshd; see hairpin-host(7)",
};
