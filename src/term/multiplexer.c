#include "term/multiplexer.h"

#include <sys/stat.h>

#include "base/scalar.h"
#include "base/text.h"
#include "os/process.h"

/* A multiplexer can be attached from inside itself, which makes a circle. */
enum { STEPS_MAX = 64 };

typedef struct {
    pid_t server;
    const char *program;
    Process client; /* the best so far; its pid is 0 before the first */
    time_t typed_at;
} ClientSearch;

/* "tmux" or "screen" for a server or a client of that program, and otherwise NULL. */
static const char *multiplexer_program(const Process *process)
{
    static const char *const programs[] = {"tmux", "screen"};
    for (int i = 0; i < COUNT_OF(programs); i++)
        if (text_starts(process->name, programs[i]))
            return programs[i];
    return NULL;
}

/* A server holds the terminal of each attached client open. Linux notes when a terminal was last
 * read only to within eight seconds, so between equals the newer client wins. */
static void consider_client(void *context, const Process *process)
{
    ClientSearch *const search = context;
    struct stat terminal;
    if (!text_starts(process->name, search->program) || stat(process->terminal, &terminal) != 0 ||
        !process_may_have_open(search->server, process->terminal))
        return;
    if (terminal.st_atime > search->typed_at ||
        (terminal.st_atime == search->typed_at && process->started > search->client.started)) {
        search->client = *process;
        search->typed_at = terminal.st_atime;
    }
}

bool multiplexer_find_connection(pid_t pid, SshConnection *connection)
{
    Process process;
    if (!process_read(pid, &process))
        return false;
    *connection = (SshConnection){0};
    for (int step = 0; step < STEPS_MAX; step++) {
        const char *const program = multiplexer_program(&process);
        if (program != NULL && process.terminal[0] == '\0') {
            ClientSearch search = {.server = process.pid, .program = program};
            process_each(consider_client, &search);
            if (search.client.pid == 0)
                return false;
            process = search.client;
            *connection = (SshConnection){0};
        }
        /* A client's own environment may be unreadable, or cleared by sudo, but not its shell's. */
        if (connection->ends[0] == '\0')
            (void)process_variable(process.pid, "SSH_CONNECTION", connection->ends,
                                   sizeof connection->ends);
        if (!process_read(process.parent, &process) || text_starts(process.name, "sshd"))
            return true;
    }
    return false;
}
