#include "base/text.h"
#include "cli/command.h"
#include "host/host_socket.h"
#include "os/daemon.h"
#include "server/serve.h"

static bool run(App *app, const Arguments *arguments, const char *operand, Error *error)
{
    (void)operand;
    serve_catch_signals();
    Server *const server = server_open(arguments->socket, app->store, stderr, error);
    if (server == NULL)
        return false;
    if (arguments->socket == NULL)
        host_socket_note(app->store, server->listener.path.text);
    if (arguments->until_empty)
        daemon_settle();
    Path shown;
    text_copy_printable(shown.text, sizeof shown.text, server->listener.path.text);
    (void)fprintf(stderr, "hairpin: listening on %s\n", shown.text);
    const ServeTally tally = serve_run(server, SPORT_STEPS_PER_SECOND, arguments->until_empty);
    server_close(server);
    (void)fprintf(stderr,
                  "hairpin: stopped after %ld steps: %ld missed, %ld late, the latest by %.1f ms\n",
                  tally.steps, tally.missed, tally.late, tally.worst * 1000);
    return true;
}

const Command serve_command = {
    .name = "serve",
    .groups = GROUP_SERVE,
    .run = run,
    .summary = "Hold rooms for people to race in",
};
