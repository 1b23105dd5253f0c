#include "net/dial.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/daemon.h"
#include "os/socket.h"

static const double PATIENCE = 5, RETRY = 0.05, CHECK = 0.25; /* seconds */
static const double RESTORE_PATIENCE = 1; /* for a live server to replace a deleted socket */

typedef enum { TRY_WELCOME, TRY_NOBODY, TRY_AGAIN, TRY_FAILED } Try;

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
    client_close(client);
    return hung_up ? TRY_AGAIN : TRY_FAILED;
}

/* If two clients start a server at once, one fails, and finds the other's server at its next
 * try. */
static void start_own(Error *error)
{
    static const char prefix[] = "hairpin: ";
    const Error said =
        daemon_start((const char *const[]){"hairpin", "serve", "--until-empty", NULL});
    const bool prefixed = text_starts(said.text, prefix);
    if (said.text[0] != '\0')
        error_set(error, "cannot start a server: %s", said.text + (prefixed ? strlen(prefix) : 0));
}

bool dial_server(Client *client, const char *shared, Hello hello, Error *error)
{
    *client = (Client){.channel.fd = -1, .lost = true};
    Path own;
    if (shared == NULL && !socket_private_path(&own, error))
        return false;
    const double began = clock_now();
    for (bool last = false; !last; socket_wait(-1, RETRY)) {
        const double waited = clock_now() - began;
        last = waited > PATIENCE;
        const Try outcome = knock(client, shared != NULL ? shared : own.text, hello, error);
        if (outcome == TRY_WELCOME || outcome == TRY_FAILED)
            return outcome == TRY_WELCOME;
        if (outcome == TRY_NOBODY && shared == NULL)
            start_own(error);
        else if (outcome == TRY_NOBODY &&
                 (waited > RESTORE_PATIENCE || !socket_has_lock_file(shared)))
            return false;
    }
    return false;
}
