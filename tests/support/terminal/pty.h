/* Opening a pseudo-terminal. */
#ifndef HAIRPIN_TESTS_SUPPORT_TERMINAL_PTY_H
#define HAIRPIN_TESTS_SUPPORT_TERMINAL_PTY_H

#include <termios.h>

typedef struct {
    int master, slave;
    const char *path;     /* of the slave */
    struct termios modes; /* as it was opened */
} Pty;

/* The master never blocks, and both ends close on exec. */
Pty pty_open(void);

#endif
