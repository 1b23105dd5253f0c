#include "net/dial.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/daemon.h"
#include "os/socket.h"

static const double PATIENCE = 5, RETRY = 0.05, CHECK = 0.25; /* seconds */
static const double RESTORE_PATIENCE = 1; /* for a live server to replace a deleted socket */

static const double SUCCESSOR_PATIENCE = 3; /* for a shared server of this version to take over */

/* TRY_OTHER_VERSION is a server that may yet give way to one of this version. */
typedef enum { TRY_WELCOME, TRY_NOBODY, TRY_OTHER_VERSION, TRY_AGAIN, TRY_FAILED } Try;

static Try knock(Client *client, const char *path, Hello hello, Error *error)
{
    const int fd = socket_connect(path, error);
    if (fd < 0 && (errno == ENOENT || errno == ECONNREFUSED)) {
        error_set(error, "%s: no server is running there", path);
        return TRY_NOBODY;
    }
    if (fd < 0)
        return errno == EAGAIN ? TRY_AGAIN : TRY_FAILED;
    client_start(client, fd, hello, clock_now());
    for (ClientNews news; (news = client_news(client, clock_now())) != CLIENT_LOST;) {
        if (news == CLIENT_WELCOME)
            return TRY_WELCOME;
        socket_wait(fd, CHECK);
    }
    *error = client->said;
    /* A server that had been empty for a while may have been exiting as the client connected. */
    const bool hung_up = client->channel.ended && !client->dismissed;
    /* hairpin 0.1 says so only in words. */
    const bool other_version =
        client->moved || strstr(error->text, "must be the same hairpin") != NULL;
    if (other_version && !client->moved)
        error_set(error, "the server is an older hairpin; ask the host to restart it");
    client_close(client);
    return other_version ? TRY_OTHER_VERSION : hung_up ? TRY_AGAIN : TRY_FAILED;
}

bool dial_start_own(Error *error)
{
    static const char prefix[] = "hairpin: ";
    const Error said =
        daemon_start((const char *const[]){"hairpin", "serve", "--until-empty", NULL});
    const bool prefixed = text_starts(said.text, prefix);
    if (said.text[0] != '\0')
        error_set(error, "cannot start a server: %s", said.text + (prefixed ? strlen(prefix) : 0));
    return said.text[0] == '\0';
}

/* If two clients start a server at once, one fails, and finds the other's at its next try. */
static bool dial_own(Client *client, Hello hello, Error *error)
{
    Path path;
    if (!socket_private_path(&path, error))
        return false;
    bool replaced = false;
    for (const double until = clock_now() + PATIENCE;; socket_wait(-1, RETRY)) {
        const bool last = clock_now() > until;
        const Try outcome = knock(client, path.text, hello, error);
        if (outcome == TRY_WELCOME || outcome == TRY_FAILED ||
            (outcome == TRY_OTHER_VERSION && replaced))
            return outcome == TRY_WELCOME;
        if (outcome != TRY_AGAIN)
            (void)dial_start_own(error);
        replaced = replaced || outcome == TRY_OTHER_VERSION;
        if (last)
            return false;
    }
}

static bool dial_shared(Client *client, const char *path, Hello hello, Error *error)
{
    for (const double began = clock_now();; socket_wait(-1, RETRY)) {
        const double waited = clock_now() - began;
        const Try outcome = knock(client, path, hello, error);
        const double patience = outcome == TRY_OTHER_VERSION ? SUCCESSOR_PATIENCE
                                : outcome == TRY_NOBODY      ? RESTORE_PATIENCE
                                                             : PATIENCE;
        if (outcome == TRY_WELCOME || outcome == TRY_FAILED || waited > patience ||
            (outcome == TRY_NOBODY && !socket_has_lock_file(path)))
            return outcome == TRY_WELCOME;
    }
}

bool dial_server(Client *client, const char *shared, Hello hello, Error *error)
{
    *client = (Client){.channel.fd = -1, .lost = true};
    return shared != NULL ? dial_shared(client, shared, hello, error)
                          : dial_own(client, hello, error);
}
