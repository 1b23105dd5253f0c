/* Starting this program again in the background, where it outlives the one that started it. */
#ifndef HAIRPIN_OS_DAEMON_H
#define HAIRPIN_OS_DAEMON_H

#include "base/error.h"

/* Takes argv[0], by which daemon_start finds the program. The text must last, and the working
 * folder must not change. */
void daemon_remember_program(const char *called);

/* Starts the daemon with the command line `words`, which ends with NULL. Returns the first line
 * that the daemon wrote to standard error, once it has ended or called daemon_settle, or after some
 * seconds. */
Error daemon_start(const char *const words[]);

/* Starts the program as it is now installed, with the same standard streams, and does not wait. */
void daemon_start_beside(const char *const words[]);

/* Replaces this process with the program as it is now installed. It returns only on failure. */
void daemon_restart(const char *const words[]);

/* The daemon calls this to let go of standard error, which tells daemon_start that all is well. */
void daemon_settle(void);

#endif
