/* What sshd runs for a guest. All that the guest sent is in the environment, and none is trusted.
 */
#include <signal.h>
#include <stdlib.h>

#include "app/loop.h"
#include "app/screens.h"
#include "modes/commands.h"
#include "store/guests.h"

enum { HEARTBEATS = 4 /* in the time that a frozen connection is given */ };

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

static bool run(const Options *options, const char *operand, Error *error)
{
    (void)operand;
    (void)signal(SIGTSTP, SIG_IGN);
    forget_paths();
    Store store = {.guest = true};
    Options guest = *options;
    guest.store = &store;
    guest.kiosk = guest.terminal.captive = true;
    guest.terminal.heartbeat = options->frozen / (double)HEARTBEATS;
    bool ok = take_room(&guest.room, error) &&
              guests_key(getenv("SSH_USER_AUTH"), &guest.key, error) &&
              (tty_check(error) || FAIL(error, "the game needs a terminal; connect with ssh -t"));
    if (ok) {
        store = guests_store(options->store, &guest.key, options->guests);
        settings_load(&guest);
        ok = loop_play(&guest, title_screen(), error);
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
