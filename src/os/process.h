/* What Linux's /proc tells of other processes. Where there is none, no process is found. */
#ifndef HAIRPIN_OS_PROCESS_H
#define HAIRPIN_OS_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef struct {
    pid_t pid, parent;
    char name[32];
    char terminal[32];          /* the path of its controlling terminal; empty if it has none */
    unsigned long long started; /* in clock ticks since boot */
} Process;

bool process_read(pid_t pid, Process *process);

/* Calls `visit` for each process of this user's. */
void process_each(void (*visit)(void *context, const Process *process), void *context);

/* Copies a variable from the environment that a process started with. False if it is not set, is
 * too long, or may not be read. */
bool process_variable(pid_t pid, const char *name, char *value, size_t size);

/* False only if the process's open files can be listed, and this one is not among them. */
bool process_may_have_open(pid_t pid, const char *path);

#endif
