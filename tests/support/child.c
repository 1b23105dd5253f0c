#include "support/child.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "support/scratch.h"

enum { EXIT_CANNOT_RUN = 127, SIGNALS = 32 };

const char *child_hairpin(void)
{
    const char *const path = getenv("HAIRPIN");
    return path != NULL ? path : "../src/hairpin";
}

const char *child_find(const char *name)
{
    const char *const path = getenv("PATH");
    const char *rest = scratch_format("%s:/usr/sbin:/usr/games:", path != NULL ? path : "/usr/bin");
    for (int size; *rest != '\0'; rest += size + 1) {
        size = (int)strcspn(rest, ":");
        const char *const candidate = scratch_format("%.*s/%s", size, rest, name);
        if (rest[0] == '/' && access(candidate, X_OK) == 0)
            return candidate;
    }
    return NULL;
}

Words child_homes(void)
{
    static const char *homes[5];
    if (homes[0] == NULL) {
        homes[0] = scratch_format("HOME=%s", scratch_path(""));
        homes[1] = scratch_format("XDG_CONFIG_HOME=%s", scratch_path("config"));
        homes[2] = scratch_format("XDG_DATA_HOME=%s", scratch_path("data"));
        homes[3] = scratch_format("XDG_RUNTIME_DIR=%s", scratch_path(""));
    }
    return homes;
}

static void change_environment(Words changes)
{
    for (; changes != NULL && *changes != NULL; changes++) {
        const char *const equals = strchr(*changes, '=');
        if (equals == NULL)
            (void)unsetenv(*changes);
        else
            (void)setenv(scratch_format("%.*s", (int)(equals - *changes), *changes), equals + 1, 1);
    }
}

static void reset_environment(Words homes)
{
    extern char **environ; /* NOLINT(readability-redundant-declaration): not every libc has it */
    static char *empty[] = {NULL};
    static const char *const inherited[] = {"PATH",         "LD_LIBRARY_PATH", "TERMINFO_DIRS",
                                            "ASAN_OPTIONS", "UBSAN_OPTIONS",   "LSAN_OPTIONS"};
    const char *values[COUNT_OF(inherited)];
    for (int i = 0; i < COUNT_OF(inherited); i++)
        values[i] = getenv(inherited[i]);
    environ = empty;
    for (int i = 0; i < COUNT_OF(inherited); i++)
        if (values[i] != NULL)
            (void)setenv(inherited[i], values[i], 1);
    change_environment(homes);
    change_environment(WORDS("TERM=xterm-256color", "LANG=C.UTF-8", "SHELL=/bin/sh"));
}

pid_t child_fork(Words changes)
{
    const Words homes = child_homes();
    (void)fflush(NULL);
    const pid_t pid = fork();
    scratch_require(pid >= 0, "fork");
    if (pid > 0)
        return pid;
    for (int number = 1; number < SIGNALS; number++)
        (void)signal(number, SIG_DFL);
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    reset_environment(homes);
    change_environment(changes);
    return 0;
}

void child_exec(Words command)
{
    size_t count = 0;
    while (command[count] != NULL)
        count++;
    char **const words = NEW(char *, count + 1);
    memcpy(words, command, count * sizeof *words);
    (void)execvp(words[0], words);
    perror(words[0]);
    _exit(EXIT_CANNOT_RUN);
}

static void redirect(int stream, const char *path, int flags)
{
    const int fd = open(path, flags | O_CLOEXEC, 0600);
    if (fd < 0 || dup2(fd, stream) < 0)
        _exit(EXIT_CANNOT_RUN);
}

pid_t child_start(Words command, const char *in, const char *out, const char *err)
{
    const pid_t pid = child_fork(NULL);
    if (pid > 0)
        return pid;
    redirect(STDIN_FILENO, in, O_RDONLY);
    redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC);
    redirect(STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC);
    child_exec(command);
}

Outcome child_run(Words command, const char *input)
{
    const char *const out = scratch_path("stdout");
    const char *const err = scratch_path("stderr");
    const pid_t pid = child_start(command, scratch_write("stdin", input), out, err);
    int status = 0;
    scratch_require(waitpid(pid, &status, 0) == pid, "waitpid");
    return (Outcome){child_status(status), scratch_read(out), scratch_read(err)};
}

int child_status(int wait_status)
{
    return WIFSIGNALED(wait_status) ? -WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}
