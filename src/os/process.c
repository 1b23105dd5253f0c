#include "os/process.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum { FIELD_PARENT = 4, FIELD_TERMINAL = 7, FIELD_STARTED = 22 };
enum { MAJOR_CONSOLE = 4, MAJOR_PTY = 136, FIRST_SERIAL_MINOR = 64 };

typedef struct {
    char text[48];
} ProcPath;

static ProcPath proc_path(pid_t pid, const char *file)
{
    ProcPath path;
    (void)snprintf(path.text, sizeof path.text, "/proc/%ld/%s", (long)pid, file);
    return path;
}

static void name_terminal(Process *process, unsigned device)
{
    const unsigned major = device >> 8 & 0xfff;
    const unsigned minor = (device & 0xff) | (device >> 12 & 0xfff00);
    char *const path = process->terminal;
    if (major == MAJOR_PTY)
        (void)snprintf(path, sizeof process->terminal, "/dev/pts/%u", minor);
    else if (major == MAJOR_CONSOLE && minor < FIRST_SERIAL_MINOR)
        (void)snprintf(path, sizeof process->terminal, "/dev/tty%u", minor);
    else if (device != 0)
        (void)snprintf(path, sizeof process->terminal, "/dev/char/%u:%u", major, minor);
}

bool process_read(pid_t pid, Process *process)
{
    char line[1024];
    const int fd = open(proc_path(pid, "stat").text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    const ssize_t size = read(fd, line, sizeof line - 1);
    (void)close(fd);
    line[size > 0 ? size : 0] = '\0';
    /* The name is in brackets, and may itself hold brackets and spaces. A letter follows it. */
    const char *const name = strchr(line, '(');
    char *at = strrchr(line, ')');
    if (name == NULL || at == NULL || at < name || strlen(at) < sizeof ") S")
        return false;
    *process = (Process){.pid = pid};
    (void)snprintf(process->name, sizeof process->name, "%.*s", (int)(at - name - 1), name + 1);
    at += strlen(") S");
    unsigned long long fields[FIELD_STARTED + 1];
    for (int i = FIELD_PARENT; i <= FIELD_STARTED; i++)
        fields[i] = strtoull(at, &at, 10);
    process->parent = (pid_t)fields[FIELD_PARENT];
    process->started = fields[FIELD_STARTED];
    name_terminal(process, (unsigned)fields[FIELD_TERMINAL]);
    return true;
}

void process_each(void (*visit)(void *context, const Process *process), void *context)
{
    DIR *const folder = opendir("/proc");
    if (folder == NULL)
        return;
    const uid_t user = geteuid();
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        const pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        struct stat status;
        Process process;
        if (pid > 0 && fstatat(dirfd(folder), entry->d_name, &status, 0) == 0 &&
            status.st_uid == user && process_read(pid, &process))
            visit(context, &process);
    }
    (void)closedir(folder);
}

bool process_variable(pid_t pid, const char *name, char *value, size_t size)
{
    FILE *const file = fopen(proc_path(pid, "environ").text, "r");
    if (file == NULL)
        return false;
    const size_t length = strlen(name);
    char *entry = NULL;
    size_t capacity = 0;
    bool found = false;
    while (!found && getdelim(&entry, &capacity, '\0', file) > 0)
        found = strncmp(entry, name, length) == 0 && entry[length] == '=' &&
                strlen(entry + length + 1) < size;
    if (found)
        (void)snprintf(value, size, "%s", entry + length + 1);
    free(entry);
    (void)fclose(file);
    return found;
}

bool process_may_have_open(pid_t pid, const char *path)
{
    DIR *const folder = opendir(proc_path(pid, "fd").text);
    if (folder == NULL)
        return true;
    bool found = false;
    for (const struct dirent *entry; !found && (entry = readdir(folder)) != NULL;) {
        char target[256];
        const ssize_t size = readlinkat(dirfd(folder), entry->d_name, target, sizeof target);
        found = size == (ssize_t)strlen(path) && memcmp(target, path, (size_t)size) == 0;
    }
    (void)closedir(folder);
    return found;
}
