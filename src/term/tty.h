/* The terminal device: raw mode, output that never blocks, and putting it all back. Its state is
 * global because a crash must reach it from a signal handler. */
#ifndef HAIRPIN_TERM_TTY_H
#define HAIRPIN_TERM_TTY_H

#include <stddef.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct {
    int columns, rows;
    double aspect; /* a cell's height over its width */
} TtySize;

/* Fails unless both standard input and standard output are terminals. */
bool tty_check(Error *error);

/* In the background this stops the program, and is false when it is continued: ask again. */
bool tty_claim(void);

/* Takes a claimed terminal into raw mode, in which Ctrl-C and Ctrl-Z are keys like any other.
 * `farewell` is what tty_leave will write. */
bool tty_enter(const char *farewell, size_t size, Error *error);

/* Says what tty_leave should wait for: this many answers to CSI c, for at most so many seconds.
 * Its own farewell's query counts. */
void tty_expect(int answers, double seconds);

/* Writes the farewell, collects what the terminal still had to say so that none of it reaches
 * the shell, and restores the modes. It is safe in a signal handler, and does nothing twice. */
void tty_leave(void);

/* Writes what fits. Returns the count, or -1 if the terminal has gone. */
ssize_t tty_write(const char *bytes, size_t size);

int tty_output_fd(void);
TtySize tty_size(void);

#endif
