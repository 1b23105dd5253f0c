#include "os/daemon.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WORDS_MAX = 12, INHERITED_FDS_MAX = 1024, PATIENCE_MS = 10000, EXIT_CANNOT_RUN = 127 };

static const char *program;

void daemon_remember_program(const char *called)
{
    program = called;
}

/* exec takes its words without const, though it changes none. */
typedef struct {
    char *words[WORDS_MAX + 1];
} ExecWords;

static ExecWords writable(const char *const words[])
{
    ExecWords copy = {{NULL}};
    for (int i = 0; i < WORDS_MAX && words[i] != NULL; i++)
        memcpy(&copy.words[i], &words[i], sizeof copy.words[i]);
    return copy;
}

void daemon_restart(const char *const words[])
{
    ExecWords line = writable(words);
    /* The new process is told the same name, so that it can find the program in its turn. */
    memcpy(&line.words[0], &program, sizeof line.words[0]);
    if (program != NULL)
        (void)execvp(program, line.words);
}

void daemon_start_beside(const char *const words[])
{
    const pid_t child = fork();
    if (child == 0 && fork() == 0)
        daemon_restart(words);
    if (child == 0)
        _exit(0);
    if (child > 0)
        (void)waitpid(child, NULL, 0);
}

static void silence(int stream)
{
    const int null = open("/dev/null", O_RDWR);
    if (null >= 0 && null != stream) {
        (void)dup2(null, stream);
        (void)close(null);
    }
}

/* Runs the program with none of the caller's descriptors, since an ssh session stays open for as
 * long as any process holds one. */
static _Noreturn void become(const char *const words[], int complaints)
{
    static const char failure[] = "cannot find the hairpin program; run it by its full path\n";
    (void)setsid();
    if (fork() != 0)
        _exit(0);
    sigset_t none;
    (void)sigemptyset(&none);
    (void)sigprocmask(SIG_SETMASK, &none, NULL); /* a worker thread blocks them all */
    (void)dup2(complaints, STDERR_FILENO);
    silence(STDIN_FILENO);
    silence(STDOUT_FILENO);
    for (int fd = STDERR_FILENO + 1; fd < INHERITED_FDS_MAX; fd++)
        (void)close(fd);
    daemon_restart(words);
    /* /proc, where it exists, finds the program even if it was moved or given a false argv[0]. */
    (void)execv("/proc/self/exe", writable(words).words);
    _exit(write(STDERR_FILENO, failure, sizeof failure - 1) < 0 ? 1 : EXIT_CANNOT_RUN);
}

static Error first_line(int fd)
{
    Error said;
    char text[sizeof said.text] = "";
    struct pollfd watched = {.fd = fd, .events = POLLIN};
    for (size_t size = 0; size + 1 < sizeof text && poll(&watched, 1, PATIENCE_MS) > 0;) {
        const ssize_t count = read(fd, text + size, sizeof text - 1 - size);
        if (count <= 0)
            break;
        size += (size_t)count;
    }
    error_set(&said, "%.*s", (int)strcspn(text, "\n"), text);
    return said;
}

Error daemon_start(const char *const words[])
{
    Error said;
    int ends[2];
    if (pipe(ends) != 0) {
        error_set(&said, "cannot make a pipe: %s", strerror(errno));
        return said;
    }
    const pid_t child = fork();
    if (child == 0)
        become(words, ends[1]);
    if (child < 0)
        error_set(&said, "cannot start a process: %s", strerror(errno));
    (void)close(ends[1]);
    if (child > 0) {
        (void)waitpid(child, NULL, 0);
        said = first_line(ends[0]);
    }
    (void)close(ends[0]);
    return said;
}

void daemon_settle(void)
{
    silence(STDERR_FILENO);
}
