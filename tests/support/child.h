/* Starting programs in an environment that owes nothing to whoever runs the tests. */
#ifndef HAIRPIN_TESTS_SUPPORT_CHILD_H
#define HAIRPIN_TESTS_SUPPORT_CHILD_H

#include <sys/types.h>

/* A list of strings that ends with NULL. */
typedef const char *const *Words;
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A command line of the game under test. */
#define HAIRPIN(...) WORDS(child_hairpin(), __VA_ARGS__)

typedef struct {
    int status; /* as child_status gives it */
    const char *out, *err;
} Outcome;

/* The game's path, from $HAIRPIN. */
const char *child_hairpin(void);

/* The full path of a program on PATH or in the system's folders; NULL if it is missing. */
const char *child_find(const char *name);

/* NAME=VALUE for HOME and the XDG folders, all in the scratch folder. */
Words child_homes(void);

/* Forks. The child has default signals, dumps no core, and has a plain environment for xterm in
 * UTF-8, changed by `changes` (which may be NULL): NAME=VALUE sets, and NAME alone unsets. */
pid_t child_fork(Words changes);

_Noreturn void child_exec(Words command);

/* Starts a program with no terminal, and its standard streams on these files. */
pid_t child_start(Words command, const char *in, const char *out, const char *err);

/* Runs a program to its end with no terminal, and this text as its input. */
Outcome child_run(Words command, const char *input);

/* From a wait status: the exit status, or minus the signal that ended it. */
int child_status(int wait_status);

#endif
